import type * as z from "zod/mini";

const TYPE_NAMES: Record<string, string> = {
  string: "text",
  number: "a number",
  int: "a whole number",
  boolean: "true or false",
  array: "a list",
  object: "an object",
  date: "a date",
};
const UNITS: Record<string, string> = { string: " characters", array: " items" };

/** Each message follows the field's name, so a schema's own `error` should read "must be …" too. */
export function explain(issue: z.core.$ZodRawIssue): string {
  if (issue.input === undefined) return "is required";
  switch (issue.code) {
    case "invalid_type":
      return `must be ${TYPE_NAMES[issue.expected] ?? `of type ${issue.expected}`}`;
    case "invalid_value":
      return `must be one of: ${issue.values.map(String).join(", ")}`;
    case "too_big":
      return `must be ${issue.inclusive ? "at most" : "under"} ${issue.maximum}${UNITS[issue.origin] ?? ""}`;
    case "too_small":
      return `must be ${issue.inclusive ? "at least" : "over"} ${issue.minimum}${UNITS[issue.origin] ?? ""}`;
    default:
      return "is not in the expected form";
  }
}
