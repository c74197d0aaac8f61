import path from "node:path";
import type { Rule } from "../harness/rule.ts";
import { STATUSES } from "../harness/verdict.ts";
import { baselineFile, expectationsFile, hasOwnPolyfill } from "../report/baseline.ts";
import { gradedResults, readCauses, surprisesIn, updatedCauses, type Cause } from "../report/expectations.ts";
import { writeJson } from "../report/json-file.ts";
import type { Run } from "../report/wptreport.ts";
import { COMMAND } from "./help.ts";
import { userPath } from "./options.ts";

export interface Tally {
  passed: number;
  failed: number;
}

export function headline({ run_info, results, time_start, time_end }: Run): string {
  const counts = STATUSES.map((status) => [
    results.filter((result) => result.status === status).length,
    status,
  ])
    .filter(([count]) => count)
    .map((pair) => pair.join(" "));
  const seconds = Math.round((time_end - time_start) / 1000);
  return `${run_info.label} (${`${run_info.product} ${run_info.browser_version}`.trim()}, ${seconds} s): ${counts.join(", ")}`;
}

const shown = (file: string): string => path.relative(userPath("."), file);

function expectationsOf({ run_info }: Run): { file?: string; causes: Cause[] } {
  const file = baselineFile(run_info);
  return { file, causes: (file && readCauses(file)) || [] };
}

/** Makes a run's results the expected ones for its runtime and version. The baseline's reasons carry over. */
export function record(run: Run, rules: Rule[]): void {
  const graded = gradedResults(run.results, rules);
  if (graded.length === 0) return;
  const file = expectationsFile(run.run_info);
  const ruleIds = rules.map(({ id }) => id);
  writeJson(file, updatedCauses(graded, expectationsOf(run).causes, ruleIds));
  console.log(`\nUpdated ${shown(file)}. Give each new entry its reason.`);
}

/** Prints a run and holds it to its expectations. `resultsFile` is where it is saved. */
export function judge(run: Run, rules: Rule[], resultsFile: string, verbose = false): Tally {
  console.log(`\n${headline(run)}`);
  if (verbose) {
    for (const { status, test, message } of run.results) console.log(`  ${status} ${test} ${message ?? ""}`);
  }
  const graded = gradedResults(run.results, rules);
  if (graded.length === 0)
    console.log("  Nothing was judged: each of these rules is only observed, or was skipped.");

  const { file, causes } = expectationsOf(run);
  const isRecorded = file === expectationsFile(run.run_info);
  if (!isRecorded) {
    const basis = file ? `the nearest, ${shown(file)}` : "the draft alone";
    console.log(`  This runtime and version have no expectations, so it is held to ${basis}.`);
  }
  const surprises = surprisesIn(graded, causes);
  // A target's expectations describe its own runtime, so another polyfill is free to do better.
  const mayDoBetter = hasOwnPolyfill(run.run_info) && !isRecorded;
  const onPass = mayDoBetter ? "Better than the target's own runtime." : "It passes now.";
  for (const { result, expected } of surprises) {
    console.log(`  ${result.test}: ${result.status}, expected ${expected}`);
    console.log(`    ${result.message ?? onPass}`);
  }
  const failed = surprises.filter(({ result }) => !mayDoBetter || result.status !== "PASS").length;
  if (failed > 0)
    console.log(`  To expect these results from now on: ${COMMAND} accept "${shown(resultsFile)}"`);
  return { passed: graded.length - failed, failed };
}

/** Prints the closing line and gives the exit code. */
export function conclude(tallies: Tally[]): number {
  const total = (key: keyof Tally): number => tallies.reduce((sum, tally) => sum + tally[key], 0);
  console.log('\nJudged against expectations, where "passed" includes the known failures:');
  console.log(`${total("passed")} passed, ${total("failed")} failed`);
  if (total("failed") > 0) return 1;
  return tallies.every(({ passed }) => passed > 0) ? 0 : 2;
}
