import * as z from "zod/mini";
import type { Schema, ToolSchema, Verdict } from "../core/schema";
import { explain } from "./explain";

const adapted = new WeakMap<Schema, Schema>();

/**
 * Gives a Zod schema messages that an agent can act on, and Zod Mini the JSON Schema that it lacks.
 * The result is still that Zod schema. Another library's schema comes back as it is.
 */
export function fromZod<Of extends Schema>(schema: Of): Of & ToolSchema {
  if (schema instanceof z.core.$ZodType && !adapted.has(schema)) {
    const own: Schema = Object.create(schema, { "~standard": { value: standardOf(schema) } });
    adapted.set(schema, own).set(own, own);
  }
  return (adapted.get(schema) ?? schema) as Of & ToolSchema;
}

function standardOf(schema: z.core.$ZodType): Schema["~standard"] {
  const describe =
    (io: "input" | "output") =>
    ({ libraryOptions }: { libraryOptions?: object }): Record<string, unknown> =>
      z.toJSONSchema(schema, { ...libraryOptions, io });

  // Zod's own `validate` takes no messages, and runs an asynchronous schema twice.
  function validate(value: unknown): Verdict<unknown> | Promise<Verdict<unknown>> {
    const options = { async: true, error: explain };
    const conclude = ({ value: output, issues }: z.core.ParsePayload): Verdict<unknown> =>
      issues.length === 0
        ? { value: output }
        : { issues: issues.map((issue) => z.core.util.finalizeIssue(issue, options, z.config())) };
    const payload = schema._zod.run({ value, issues: [] }, options);
    return payload instanceof Promise ? payload.then(conclude) : conclude(payload);
  }

  return {
    ...schema["~standard"],
    validate,
    jsonSchema: { input: describe("input"), output: describe("output") },
  };
}
