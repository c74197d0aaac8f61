import type { Rule } from "../rule.ts";
import { parametersOf, textOf } from "../schema/walk.ts";
import { BUDGETS, SOURCES } from "../sources.ts";
import { clip, count } from "../text/visible.ts";

export const parameterDescriptionTooLong: Rule = {
  topic: "Names and descriptions",
  title: "A parameter’s description is over its budget",
  severity: "warning",
  why: "Chrome’s guidance allows 150 characters, and each one is read on every turn.",
  fix: "Keep the meaning and one example. Let the schema state limits and choices.",
  source: SOURCES.security,
  pattern: "descriptions",
  *checkTool({ inputSchema }) {
    for (const { label, schema } of parametersOf(inputSchema)) {
      const text = textOf(schema.description);
      if (text.length <= BUDGETS.parameterDescription) continue;
      const message = `That of ${label} has ${count(text.length)} characters, and the budget is ${BUDGETS.parameterDescription}.`;
      yield { message, evidence: clip(text), subject: label };
    }
  },
};
