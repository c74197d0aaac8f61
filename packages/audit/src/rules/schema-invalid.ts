import { errorIf, type Rule } from "../rule.ts";
import { faultOfSchema } from "../schema/validate.ts";
import { isRecord } from "../schema/walk.ts";
import { SOURCES } from "../sources.ts";

export const schemaInvalid: Rule = {
  topic: "Schemas",
  title: "A schema is not JSON Schema",
  severity: "error",
  why: "Browsers take any object as a schema. Model providers check it, and fail the whole request.",
  fix: "Correct the keyword that the evidence names, or generate the schema from the one that checks the input.",
  source: SOURCES.inputSchema,
  pattern: "validation",
  *checkTool({ inputSchema, registration, form }) {
    // The browser writes a form's schema, and gives a broken one while a select is still empty.
    const severity = errorIf(!form);
    for (const [subject, schema] of Object.entries({
      inputSchema,
      outputSchema: registration?.outputSchema,
    })) {
      const fault = isRecord(schema) && faultOfSchema(schema);
      if (fault)
        yield { severity, message: `Its ${subject} is not valid JSON Schema.`, evidence: fault, subject };
    }
  },
};
