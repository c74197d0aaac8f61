import type { Rule } from "../rule.ts";
import { parametersOf, textOf } from "../schema/walk.ts";
import { SOURCES } from "../sources.ts";
import { shown } from "../text/visible.ts";

export const parameterUndescribed: Rule = {
  topic: "Names and descriptions",
  title: "A parameter has no description",
  severity: "warning",
  why: "Without one, a model guesses at the unit, the format and where the value comes from.",
  fix: "Give each parameter a short description, with an example where the format matters.",
  source: SOURCES.practices,
  pattern: "descriptions",
  *checkTool({ inputSchema, form }) {
    // A form's fields have a rule of their own.
    if (form) return;
    for (const { label, schema, path } of parametersOf(inputSchema)) {
      const speaksForItself =
        textOf(schema.description).trim() ||
        schema.title ||
        schema.properties ||
        schema.enum ||
        "const" in schema;
      if (speaksForItself || path.length > 1) continue;
      yield { message: `${label} has no description.`, evidence: shown(schema), subject: label };
    }
  },
};
