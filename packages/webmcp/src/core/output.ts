import { toJsonSchema } from "./json-schema";
import { ok, type Failure, type Result } from "./result";
import type { Schema } from "./schema";
import { isPlainObject } from "./tidy";

/** `output` describes what `ok` is given, and the agent gets that with `ok` itself. */
export function outputSchemaOf(output: Schema): object {
  const json = toJsonSchema(output, "output");
  return { ...json, properties: { ...json.properties, ok: { const: true } } };
}

/** A trip through `JSON.stringify` would lose a Map, a Set and a BigInt, and be a third of what a call adds. */
function toJson(given: unknown): unknown {
  const value: unknown = typeof Object(given).toJSON === "function" ? Object(given).toJSON() : given;
  if (typeof value === "bigint") return String(value);
  if (typeof value === "number") return isFinite(value) ? value || 0 : null;
  if (typeof value === "function" || typeof value === "symbol") return undefined;
  if (typeof value !== "object" || !value) return value;
  if (value instanceof Set || Array.isArray(value)) return [...value].map((item) => toJson(item) ?? null);
  const copy = value instanceof Map ? Object.fromEntries(value) : { ...value };
  for (const key in copy) {
    copy[key] = toJson(copy[key]);
    if (copy[key] === undefined) delete copy[key];
  }
  return copy;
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
export const toResult = (returned: unknown): Result => toJson(asResult(returned)) as Result;
