import type { Rule } from "../rule.ts";
import { isRecord, listOf, recordOf, subschemasOf, textOf } from "../schema/walk.ts";
import { SOURCES } from "../sources.ts";
import { shown } from "../text/visible.ts";

export const requiredNotDeclared: Rule = {
  topic: "Schemas",
  title: "A required parameter is not declared",
  severity: "error",
  why: "A model cannot know what to send for it, and strict providers refuse the schema.",
  fix: "Add it to properties, or correct its spelling in required.",
  source: SOURCES.inputSchema,
  pattern: "validation",
  *checkTool({ inputSchema }) {
    for (const [pointer, schema] of subschemasOf(inputSchema)) {
      // A branch may require what the schema around it declares.
      const isShared =
        /Of\/\d+$/.test(pointer) ||
        ["allOf", "anyOf", "oneOf", "$ref", "patternProperties"].some((key) => key in schema);
      if (isShared || isRecord(schema.additionalProperties)) continue;
      const declared = Object.keys(recordOf(schema.properties));
      for (const name of listOf(schema.required)
        .map(textOf)
        .filter((one) => !declared.includes(one))) {
        yield {
          message: `${name} is required, and is not among the properties.`,
          evidence: `${pointer} declares ${shown(declared)}`,
          subject: name,
        };
      }
    }
  },
};
