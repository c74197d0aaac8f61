import { toJsonSchema } from "./json-schema";
import { ok, type Failure, type Result } from "./result";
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

function asResult(returned: unknown): Result {
  if (returned instanceof Error) throw returned;
  if (!isPlainObject(returned)) return ok({ value: returned });
  return (returned.ok ?? true)
    ? { ...returned, ok: true }
    : ({ ...returned, ok: false, isError: true } as Failure);
}

/** Throws if a success does not meet `output`. */
export async function checkOutput(returned: unknown, output: Schema): Promise<unknown> {
  const { ok: isOk, ...data } = asResult(returned);
  const verdict = isOk ? await output["~standard"].validate(data) : { value: returned };
  if (verdict.issues) throw verdict.issues;
  return verdict.value;
}

/** Makes a result in plain JSON of whatever a tool returned. It throws for a cycle. */
export const toResult = (returned: unknown): Result => JSON.parse(JSON.stringify(asResult(returned), plain));
