import { isRecord } from "../json.ts";
import { isMatcher, mismatch } from "./match.ts";

/** Matchers whose own operand satisfies them, so that a script can send it. */
export const SELF_SATISFYING = ["$contains", "$gte", "$lte"] as const;

/** The latest result of each tool in this run. */
export type Results = ReadonlyMap<string, unknown>;

function lookUp(reference: string, results: Results): unknown {
  // A tool's name may itself hold dots.
  const names = [...results.keys()].filter((name) => `${reference}.`.startsWith(`${name}.`));
  const name = names.toSorted((a, b) => b.length - a.length)[0] ?? "";
  let value = results.get(name);
  for (const key of reference.slice(name.length).split(".").slice(1)) {
    value =
      typeof value === "object" && value !== null && Object.hasOwn(value, key)
        ? Reflect.get(value, key)
        : undefined;
  }
  if (value === undefined) throw new Error(`No earlier result has ${reference}.`);
  return value;
}

/** Turns what a journey expects an agent to send into what the scripted agent does send. */
export function concrete(written: unknown, results: Results): unknown {
  if (Array.isArray(written)) return written.map((item) => concrete(item, results));
  if (!isRecord(written)) return written;
  if (!isMatcher(written)) return concreteInput(written, results);

  const { $from, ...matcher } = written;
  const value =
    typeof $from === "string"
      ? lookUp($from, results)
      : SELF_SATISFYING.map((name) => matcher[name]).find((operand) => operand !== undefined);
  const difference =
    isMatcher(matcher) && mismatch(matcher, value, typeof $from === "string" ? $from : "The argument");
  if (difference) throw new Error(difference);
  return value;
}

export function concreteInput(written: Record<string, unknown>, results: Results): Record<string, unknown> {
  return Object.fromEntries(Object.entries(written).map(([key, value]) => [key, concrete(value, results)]));
}

/** Each matcher inside a value, with its path. */
export function matchersIn(value: unknown, path: string): [path: string, matcher: Record<string, unknown>][] {
  if (isMatcher(value)) {
    const within = (["$first", "$none"] as const).flatMap((name) =>
      matchersIn(value[name], `${path}.${name}`),
    );
    return [[path, value], ...within];
  }
  if (Array.isArray(value)) return value.flatMap((item, index) => matchersIn(item, `${path}[${index}]`));
  return isRecord(value)
    ? Object.entries(value).flatMap(([key, item]) => matchersIn(item, `${path}.${key}`))
    : [];
}
