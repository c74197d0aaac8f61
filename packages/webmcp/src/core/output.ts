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

/** Most results are JSON as they stand, and can skip the slower copy. The depth ends a cycle. */
function isJson(value: unknown, depth: number): boolean {
  if (value?.constructor === Object || Array.isArray(value)) {
    return depth < 8 && Object.values(value).every((part) => isJson(part, depth + 1));
  }
  return value === null || typeof value === "string" || typeof value === "boolean" || Number.isFinite(value);
}

/** Makes a result in plain JSON of whatever a tool returned. It throws for a cycle. */
export function toResult(returned: unknown): Result {
  const result = asResult(returned);
  return isJson(result, 0) ? result : JSON.parse(JSON.stringify(result, plain));
}
