import type { Rule } from "../rule.ts";
import { SOURCES } from "../sources.ts";
import { shown } from "../text/visible.ts";

export const hintsConflict: Rule = {
  topic: "Hints",
  title: "A tool is marked both read-only and harmful",
  severity: "error",
  why: "One hint tells an agent to go ahead and the other to stop, and agents differ in which they obey.",
  fix: "Keep the one that is true.",
  source: SOURCES.consequentialHint,
  pattern: "hints",
  *checkTool({ annotations, registration }) {
    const given = { ...registration?.annotations, ...annotations };
    const other = ["consequentialHint", "destructiveHint"].find((hint) => given[hint] === true);
    if (given.readOnlyHint && other)
      yield {
        message: `It has both readOnlyHint and ${other}.`,
        evidence: shown(registration?.annotations ?? given),
      };
  },
};
