// A run held to its expectations, as data for the terminal, JUnit and the summary.
import type { Rule } from "../harness/rule.ts";
import { referenceOf } from "../harness/statements.ts";
import { STATUSES } from "../harness/verdict.ts";
import { browserName } from "../targets/products.ts";
import { type Baseline, hasOwnPolyfill } from "./baseline.ts";
import { causeOf, gradedResults, surprisesIn } from "./expectations.ts";
import type { Result, Run } from "./wptreport.ts";

export type Standing = "new failure" | "unexpected pass" | "better" | "known failure" | "blocked" | "pass";

export interface Finding {
  result: Result;
  standing: Standing;
  expected: string;
  /** From the expectations. */
  reason: string | undefined;
  title: string;
  /** The link, and the step if it is one of the draft's. */
  reference: string;
  rerun: string;
}

export interface Judgement {
  run: Run;
  baseline: Baseline;
  /** One for each graded result. */
  findings: Finding[];
}

export const isUnexpected = ({ standing }: Finding): boolean =>
  standing === "new failure" || standing === "unexpected pass";

/** `command` runs this column again. */
export function judgementOf(run: Run, rules: Rule[], baseline: Baseline, command: string): Judgement {
  const graded = gradedResults(run.results, rules);
  const surprises = new Set(surprisesIn(graded, baseline.causes).map(({ result }) => result));
  // A target's expectations describe its own runtime, so another polyfill is free to do better.
  const mayDoBetter = hasOwnPolyfill(run.run_info) && !baseline.isExact;

  function standingOf(result: Result): Standing {
    if (surprises.has(result)) {
      if (result.status !== "PASS") return "new failure";
      return mayDoBetter ? "better" : "unexpected pass";
    }
    if (result.blocked_by) return "blocked";
    return result.status === "PASS" ? "pass" : "known failure";
  }

  const findings = graded.map((result) => {
    const rule = rules.find(({ id }) => id === result.test);
    const cause = causeOf(baseline.causes, result.test);
    return {
      result,
      standing: standingOf(result),
      expected: cause?.rules[result.test] ?? "PASS",
      reason: cause?.reason,
      title: rule?.title ?? "",
      reference: rule ? referenceOf(rule) : "",
      rerun: `${command} --rule ${result.test}`,
    };
  });
  return { run, baseline, findings };
}

/** Leaves out the rules that are blocked by another in the list, which explains them all. */
export function withoutEchoes(findings: Finding[]): Finding[] {
  return findings.filter(({ result }) => !findings.some((other) => other.result.test === result.blocked_by));
}

export function whatHappened({ result, standing }: Finding): string {
  if (standing === "better") return "Better than the target's own runtime.";
  return result.message ?? "It passes now, so its entry in the expectations must go.";
}

export function statusCounts(results: Pick<Result, "status">[]): string {
  return STATUSES.map((status) => [results.filter((result) => result.status === status).length, status])
    .filter(([count]) => count)
    .map((pair) => pair.join(" "))
    .join(", ");
}

export function headline({ run_info, results, time_start, time_end }: Run): string {
  const seconds = Math.round((time_end - time_start) / 1000);
  return `${run_info.label} (${browserName(run_info)}, ${seconds} s): ${statusCounts(results) || "no results"}`;
}

/** What the rules gave, and apart from that whether it was expected. */
export function closingLine(findings: Finding[]): string {
  const count = (...statuses: string[]): number =>
    findings.filter(({ result }) => statuses.includes(result.status)).length;
  const others = {
    crashed: count("CRASH"),
    "timed out": count("TIMEOUT"),
    "could not be run": count("PRECONDITION_FAILED", "ERROR"),
  };
  const parts = Object.entries(others).flatMap(([word, total]) => (total > 0 ? [`, ${total} ${word}`] : []));
  const unexpected = findings.filter(isUnexpected).length;
  return `${count("PASS")} passed, ${count("FAIL")} failed${parts.join("")}. Unexpected results: ${unexpected}.`;
}
