import type { Status } from "../harness/verdict.ts";
import type { Result } from "./wptreport.ts";

export const CHANGE_KINDS = ["regressed", "fixed", "changed", "added", "removed"] as const;

export interface Change {
  kind: (typeof CHANGE_KINDS)[number];
  test: string;
  before?: Result;
  after?: Result;
}

/** A hang or a crash is worse than a wrong answer. A skip has no rank, since the rule was not put. */
const BADNESS: Record<Exclude<Status, "SKIP">, number> = {
  PASS: 0,
  OK: 0,
  FAIL: 1,
  PRECONDITION_FAILED: 1,
  ERROR: 2,
  TIMEOUT: 2,
  CRASH: 3,
};

function kindOf(before?: Result, after?: Result): Change["kind"] | undefined {
  if (!before) return "added";
  if (!after) return "removed";
  if (before.status === after.status) return before.actual === after.actual ? undefined : "changed";
  if (before.status === "SKIP" || after.status === "SKIP") return "changed";
  if (BADNESS[after.status] > BADNESS[before.status]) return "regressed";
  return after.status === "PASS" ? "fixed" : "changed";
}

/** The rules whose status or value differs. Durations and the wording of messages do not count. */
export function changesBetween(earlier: Result[], later: Result[]): Change[] {
  const byRule = (results: Result[]): Map<string, Result> => new Map(results.map((one) => [one.test, one]));
  const [befores, afters] = [byRule(earlier), byRule(later)];
  return [...new Set([...befores.keys(), ...afters.keys()])].flatMap((test) => {
    const [before, after] = [befores.get(test), afters.get(test)];
    const kind = kindOf(before, after);
    return kind ? [{ kind, test, before, after }] : [];
  });
}

/** Whether a regression could hide here: the rule has lost its result, or fails with none to compare it to. */
export function isUnchecked({ before, after }: Change): boolean {
  const badnessOf = (result?: Result): number | undefined =>
    result && result.status !== "SKIP" ? BADNESS[result.status] : undefined;
  return badnessOf(before) === undefined ? Boolean(badnessOf(after)) : badnessOf(after) === undefined;
}

export function describeChange({ test, before, after }: Change): string {
  const side = (result?: Result): string =>
    result
      ? [result.status, result.status === "PASS" ? undefined : result.actual].filter(Boolean).join(" ")
      : "not run";
  return `${test}: ${side(before)} -> ${side(after)}`;
}
