import { existsSync } from "node:fs";
import * as z from "zod";
import type { Rule } from "../harness/rule.ts";
import { STATUSES, type Status } from "../harness/verdict.ts";
import { readJson } from "./json-file.ts";
import type { Result } from "./wptreport.ts";

const causesSchema = z.array(
  z.object({ reason: z.string().min(1), rules: z.record(z.string(), z.enum(STATUSES)) }),
);

/** One reason, and the rules that do not pass because of it. */
export type Cause = z.infer<typeof causesSchema>[number];

/** Starts the reason of a failure that `--update` added. A unit test fails until someone replaces it. */
export const UNEXAMINED = "UNEXAMINED";

export function readCauses(file: string): Cause[] | undefined {
  return existsSync(file) ? readJson(file, causesSchema) : undefined;
}

export function causeOf(causes: Cause[], ruleId: string): Cause | undefined {
  return causes.find((cause) => ruleId in cause.rules);
}

/**
 * The results that expectations speak of. Observed rules are never graded, and a skip is the
 * target's own doing.
 */
export function gradedResults(results: Result[], rules: Pick<Rule, "id" | "level">[]): Result[] {
  const observed = new Set(rules.filter(({ level }) => level === "observed").map(({ id }) => id));
  return results.filter(({ test, status }) => status !== "SKIP" && !observed.has(test));
}

function expectedStatus(causes: Cause[], ruleId: string): Status {
  return causeOf(causes, ruleId)?.rules[ruleId] ?? "PASS";
}

export interface Surprise {
  result: Result;
  expected: Status;
}

/** A blocked rule is as expected when its prerequisite was expected not to pass. */
export function surprisesIn(graded: Result[], causes: Cause[]): Surprise[] {
  return graded
    .map((result) => ({ result, expected: expectedStatus(causes, result.test) }))
    .filter(({ result, expected }) =>
      result.blocked_by ? expectedStatus(causes, result.blocked_by) === "PASS" : result.status !== expected,
    );
}

/**
 * Makes the expectations match a run. Reasons that still apply are kept, and so are rules that did not run,
 * unless `ruleIds` shows that they no longer exist.
 */
export function updatedCauses(graded: Result[], causes: Cause[], ruleIds?: string[]): Cause[] {
  const failing = graded.filter(({ status, blocked_by }) => status !== "PASS" && !blocked_by);
  const stillApplies = ([id, status]: [string, Status]): boolean =>
    graded.some(({ test }) => test === id)
      ? failing.some((result) => result.test === id && result.status === status)
      : (ruleIds?.includes(id) ?? true);
  const kept = causes
    .map(({ reason, rules }) => ({
      reason,
      rules: Object.fromEntries(Object.entries(rules).filter(stillApplies)),
    }))
    .filter(({ rules }) => Object.keys(rules).length > 0);
  const added = failing
    .filter(({ test }) => !causeOf(kept, test))
    .map(({ test, status, message }) => ({ reason: `${UNEXAMINED}: ${message}`, rules: { [test]: status } }));
  return [...kept, ...added];
}
