import type { Rule } from "../rule.ts";
import { BUDGETS, SOURCES } from "../sources.ts";
import { clip, count } from "../text/visible.ts";

export const descriptionTooLong: Rule = {
  topic: "Names and descriptions",
  title: "A description is over its budget",
  severity: "warning",
  why: "Chrome’s guidance allows 500 characters. An agent may cut a longer description, and it crowds out the other tools.",
  fix: "Say what the tool does and when to use it. Put details in the parameters’ descriptions and in results.",
  source: SOURCES.security,
  pattern: "descriptions",
  *checkTool({ description }) {
    if (description.length <= BUDGETS.description) return;
    yield {
      message: `It has ${count(description.length)} characters, and the budget is ${BUDGETS.description}.`,
      evidence: clip(description),
    };
  },
};
