import type { Rule } from "../rule.ts";
import { judge } from "../schema/validate.ts";
import { numberOf, parametersOf } from "../schema/walk.ts";
import { SOURCES } from "../sources.ts";
import { shown } from "../text/visible.ts";

const BOUNDS = [
  ["minimum", "maximum"],
  ["minLength", "maxLength"],
  ["minItems", "maxItems"],
] as const;

export const schemaContradictsItself: Rule = {
  topic: "Schemas",
  title: "A schema contradicts itself",
  severity: "error",
  why: "No value can satisfy it, or the value that it suggests is one that it forbids.",
  fix: "Make the type, the limits, the choices and the default agree.",
  source: SOURCES.inputSchema,
  pattern: "validation",
  *checkTool({ inputSchema, form }) {
    // The browser writes a form's schema.
    if (form) return;
    for (const { label, schema } of parametersOf(inputSchema)) {
      const about = { evidence: shown(schema), subject: label };
      const pair = BOUNDS.find(
        ([low, high]) => (numberOf(schema[low]) ?? -Infinity) > (numberOf(schema[high]) ?? Infinity),
      );
      const choices = Array.isArray(schema.enum) ? schema.enum.slice(0, 50) : undefined;
      if (pair) yield { ...about, message: `The ${pair[0]} of ${label} is above its ${pair[1]}.` };
      else if (choices?.every((choice) => judge(schema, choice).verdict === "invalid")) {
        yield { ...about, message: `None of the choices of ${label} fits its type and limits.` };
      } else if ((schema.default ?? "") !== "" && judge(schema, schema.default).verdict === "invalid") {
        yield { ...about, severity: "warning", message: `The default of ${label} breaks its own schema.` };
      }
    }
  },
};
