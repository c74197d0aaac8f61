import { excerpt, isRecord } from "../json.ts";

/** Besides a regular expression, Chrome's format takes leading flags, as in `(?i)^colou?r$`. */
export function toPattern(source: string): RegExp {
  const [prefix = "", flags] = /^\(\?([a-z]+)\)/.exec(source) ?? [];
  return new RegExp(source.slice(prefix.length), flags);
}

type Test = (actual: unknown, operand: unknown) => boolean;

const onText =
  (test: (actual: string, operand: string) => boolean): Test =>
  (actual, operand) =>
    typeof actual === "string" && test(actual, String(operand));
const onNumber =
  (test: (actual: number, operand: number) => boolean): Test =>
  (actual, operand) =>
    typeof actual === "number" && test(actual, Number(operand));

function typeOf(value: unknown): string {
  if (value === null) return "null";
  return Array.isArray(value) ? "array" : typeof value;
}

const TESTS: Record<string, Test> = {
  $pattern: onText((actual, source) => toPattern(source).test(actual)),
  $contains: onText((actual, part) => actual.includes(part)),
  $gt: onNumber((actual, bound) => actual > bound),
  $gte: onNumber((actual, bound) => actual >= bound),
  $lt: onNumber((actual, bound) => actual < bound),
  $lte: onNumber((actual, bound) => actual <= bound),
  $type: (actual, type) => typeOf(actual) === type,
  $any: () => true,
  $first: (actual, wanted) => Array.isArray(actual) && !mismatch(wanted, actual[0]),
  $none: (actual, unwanted) => Array.isArray(actual) && actual.every((item) => mismatch(unwanted, item)),
};

export function isMatcher(value: unknown): value is Record<`$${string}`, unknown> {
  const keys = isRecord(value) ? Object.keys(value) : [];
  return keys.length > 0 && keys.every((key) => key.startsWith("$"));
}

/** The first difference, in words, or undefined. Objects match by subset, and arrays item by item. */
export function mismatch(expected: unknown, actual: unknown, path = "result"): string | undefined {
  const differs = (): string => `${path} should be ${excerpt(expected)} but is ${excerpt(actual)}.`;
  if (actual === undefined) return `${path} is missing.`;
  if (isMatcher(expected)) {
    return Object.entries(expected).every(([name, operand]) => TESTS[name]?.(actual, operand))
      ? undefined
      : differs();
  }
  if (Array.isArray(expected)) {
    if (!Array.isArray(actual)) return differs();
    if (actual.length !== expected.length)
      return `${path} should have ${expected.length} items but has ${actual.length}.`;
    return expected.map((item, index) => mismatch(item, actual[index], `${path}[${index}]`)).find(Boolean);
  }
  if (!isRecord(expected)) return expected === actual ? undefined : differs();
  if (!isRecord(actual)) return differs();
  return Object.entries(expected)
    .map(([key, item]) =>
      mismatch(item, Object.hasOwn(actual, key) ? actual[key] : undefined, `${path}.${key}`),
    )
    .find(Boolean);
}

/** The tool's own reason, if this result is a failure. */
export function refusalIn(result: unknown): string | undefined {
  if (!isRecord(result)) return undefined;
  if (typeof result.error === "string") return result.error;
  return result.ok === false || result.success === false || result.isError === true
    ? excerpt(result)
    : undefined;
}

const FAILURE_MEMBERS = ["ok", "code", "error", "success", "isError"];

/** As `mismatch`, but a failure passes only where the journey says that it expects one. */
export function judge(expected: unknown, result: unknown): string | undefined {
  const difference = expected === undefined ? undefined : mismatch(expected, result);
  const refusal = refusalIn(result);
  const foreseen = !difference && isRecord(expected) && FAILURE_MEMBERS.some((member) => member in expected);
  if (refusal === undefined || foreseen) return difference;
  return [`The tool refused: ${refusal}`, difference].join(" ").trim();
}
