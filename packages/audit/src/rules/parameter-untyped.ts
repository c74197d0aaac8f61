import type { Rule } from "../rule.ts";
import { parametersOf } from "../schema/walk.ts";
import { SOURCES } from "../sources.ts";
import { shown } from "../text/visible.ts";

export const parameterUntyped: Rule = {
  topic: "Schemas",
  title: "A parameter has no type",
  severity: "warning",
  why: "A model has to guess between text and a number, and some providers refuse a parameter with no type.",
  fix: "Give it a type, or an enum.",
  source: SOURCES.practices,
  pattern: "validation",
  *checkTool({ inputSchema }) {
    for (const { label, schema } of parametersOf(inputSchema)) {
      if (["type", "enum", "const", "anyOf", "oneOf", "allOf"].some((keyword) => keyword in schema)) continue;
      yield { message: `${label} has no type.`, evidence: shown(schema), subject: label };
    }
  },
};
