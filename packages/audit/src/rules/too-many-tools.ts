import type { Rule } from "../rule.ts";
import { SOURCES } from "../sources.ts";
import { clip, count } from "../text/visible.ts";

/** Our own line. Chrome's guidance gives no number. */
const MOST_TOOLS = 40;

export const tooManyTools: Rule = {
  topic: "Names and descriptions",
  title: "A page offers too many tools at once",
  severity: "warning",
  why: "Each tool takes room in the model’s context and makes the right one harder to choose. Some providers refuse more than 128.",
  fix: "Offer only the tools of the current state, and merge those that differ by one value.",
  source: SOURCES.practices,
  pattern: "tools-by-state",
  *checkPage({ tools }) {
    if (tools.length <= MOST_TOOLS) return;
    yield {
      message: `The page offers ${count(tools.length)} tools.`,
      evidence: clip(tools.map(({ name }) => name).join(", ")),
    };
  },
};
