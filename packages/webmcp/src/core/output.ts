import { toJsonSchema } from "./json-schema";
import { ok, type Result } from "./result";
import type { Schema } from "./schema";
import { isPlainObject } from "./tidy";

/** `output` describes what `ok` is given, and the agent gets that with `ok` itself. */
export function outputSchemaOf(output: Schema): object {
  const json = toJsonSchema(output, "output");
  return { ...json, properties: { ...json.properties, ok: { const: true } } };
}

function plain(_key: string, value: unknown): unknown {
  if (value instanceof Map) return Object.fromEntries(value);
  if (value instanceof Set) return [...value];
  return typeof value === "bigint" ? String(value) : value;
}

/** Makes a result in plain JSON of whatever a tool returned. It throws for a cycle, or if `output` is not met. */
export async function toResult(returned: unknown, output?: Schema): Promise<Result> {
  if (returned instanceof Error) throw returned;
  const { ok: isOk = true, ...data } = isPlainObject(returned) ? returned : { value: returned };
  const verdict = isOk && output ? await output["~standard"].validate(data) : { value: data };
  if (verdict.issues) throw verdict.issues;
  return JSON.parse(
    JSON.stringify(isOk ? ok(Object(verdict.value)) : { ok: false, ...data, isError: true }, plain),
  );
}
