import { isDeepStrictEqual } from "node:util";
import { Crashed, PageThrew, PreconditionFailed, TimedOut } from "./errors.ts";
import type { Rule } from "./rule.ts";
import { subjectOf } from "./subject.ts";

export const STATUSES = [
  "PASS",
  "FAIL",
  "ERROR",
  "TIMEOUT",
  "CRASH",
  "PRECONDITION_FAILED",
  "SKIP",
  "OK",
] as const;
export type Status = (typeof STATUSES)[number];

export interface Verdict {
  status: Status;
  message: string | null;
  /** The value that the rule saw, as JSON text. */
  actual?: string;
  blocked_by?: string;
}

/** Statuses that say the runtime did something wrong, as opposed to not being asked. */
export function isFailure(status: Status): boolean {
  return status === "FAIL" || status === "TIMEOUT" || status === "CRASH";
}

export function verdictOnValue(
  rule: Pick<Rule, "level" | "expected" | "gives" | "inPage" | "run">,
  value: unknown,
): Verdict {
  const actual = JSON.stringify(value) ?? "undefined";
  if (rule.level === "observed") return { status: "OK", message: `Observed ${actual}`, actual };
  if (isDeepStrictEqual(value, rule.expected)) return { status: "PASS", message: null, actual };
  const message = `Expected ${JSON.stringify(rule.expected)} but got ${actual} (${subjectOf(rule)})`;
  return { status: "FAIL", message, actual };
}

export function verdictOnError(rule: Pick<Rule, "level">, error: unknown): Verdict {
  const message = error instanceof Error ? error.message : String(error);
  if (error instanceof Crashed) return { status: "CRASH", message };
  if (error instanceof TimedOut) return { status: "TIMEOUT", message };
  if (error instanceof PreconditionFailed) return { status: "PRECONDITION_FAILED", message };
  if (!(error instanceof PageThrew)) return { status: "ERROR", message };
  const status = rule.level === "observed" ? "PRECONDITION_FAILED" : "FAIL";
  return { status, message: `A step threw ${message}` };
}
