import { COMMAND, shownPath, userPath } from "../harness/installation.ts";
import { API_PRESENT } from "../harness/load-rules.ts";
import type { Rule } from "../harness/rule.ts";
import { type Baseline, baselineOf, expectationsFile } from "../report/baseline.ts";
import { gradedResults, updatedCauses } from "../report/expectations.ts";
import { writeJson } from "../report/json-file.ts";
import {
  closingLine,
  headline,
  isUnexpected,
  type Judgement,
  judgementOf,
  whatHappened,
  withoutEchoes,
} from "../report/judgement.ts";
import type { Run } from "../report/wptreport.ts";
import { engineOf, TURNING_ON } from "../targets/products.ts";
import type { Options } from "./options.ts";
import { shellWord } from "./rerun.ts";

const baselineFor = ({ run_info }: Run, { expectations }: Options): Baseline =>
  baselineOf(run_info, expectations && userPath(expectations));

/** Every other rule is blocked then, so expecting it would make a gate that cannot fail. */
function lacksApi({ results }: Run): boolean {
  return results.some(
    ({ test, status, blocked_by }) => status !== "PASS" && (blocked_by ?? test) === API_PRESENT,
  );
}

function missingApiHint({ run_info: { polyfill, product } }: Run): string {
  const remedy = polyfill
    ? `${polyfill} loaded, but did not define document.modelContext. It must install itself when it runs`
    : `To turn it on, ${TURNING_ON[engineOf(product)]}. To test a polyfill, add --polyfill FILE`;
  return `The page has no WebMCP API, so no other rule could run. ${remedy}.`;
}

/** Makes a run's results the expected ones for its runtime and version. The baseline's reasons carry over. */
export function record(run: Run, rules: Rule[], options: Options): void {
  const graded = gradedResults(run.results, rules);
  if (graded.length === 0 || lacksApi(run)) return;
  const file = options.expectations ? userPath(options.expectations) : expectationsFile(run.run_info);
  // Someone's own file may speak of rules from a --rules folder that this run was not given.
  const ruleIds = options.expectations ? undefined : rules.map(({ id }) => id);
  writeJson(file, updatedCauses(graded, baselineFor(run, options).causes, ruleIds));
  console.log(`\nUpdated ${shownPath(file)}. Give each new entry its reason.`);
}

export interface Origin {
  resultsFile: string;
  /** The options that run this column again. */
  rerun: string;
}

/** Prints a run and holds it to its expectations. */
export function judge(run: Run, rules: Rule[], options: Options, { resultsFile, rerun }: Origin): Judgement {
  const own = options.expectations ? ` --expectations ${shellWord(options.expectations)}` : "";
  const judgement = judgementOf(run, rules, baselineFor(run, options), `${COMMAND} ${rerun}${own}`);
  const { baseline, findings } = judgement;
  console.log(`\n${headline(run)}`);
  for (const { status, test, message } of run.results) {
    if (options.verbose || status === "CRASH") console.log(`  ${status} ${test} ${message ?? ""}`);
  }
  if (findings.length === 0) {
    console.log("  Nothing was judged: each of these rules is only observed, or was skipped.");
  }
  if (lacksApi(run)) {
    console.log(`  ${missingApiHint(run)}`);
    return judgement;
  }
  if (!baseline.isExact) {
    const basis = baseline.file ? `the nearest, ${shownPath(baseline.file)}` : "the draft alone";
    console.log(`  This runtime and version have no expectations, so it is held to ${basis}.`);
  }
  const strays = baseline.causes
    .flatMap((cause) => Object.keys(cause.rules))
    .filter((id) => !rules.some((rule) => rule.id === id));
  if (strays.length > 0) console.log(`  The expectations name rules that do not exist: ${strays.join(", ")}`);
  const notable = findings.filter((one) => isUnexpected(one) || one.standing === "better");
  for (const finding of withoutEchoes(notable)) {
    console.log(`  ${finding.result.test}: ${finding.result.status}, expected ${finding.expected}`);
    const lines = [finding.title, whatHappened(finding), finding.reference, `Rerun: ${finding.rerun}`];
    for (const line of lines.filter(Boolean)) console.log(`    ${line}`);
  }
  const echoes = notable.length - withoutEchoes(notable).length;
  if (echoes > 0) console.log(`  These failures block ${echoes} more.`);
  if (findings.some(isUnexpected)) {
    const ownRules = options.rules ? ` --rules ${shellWord(options.rules)}` : "";
    console.log(
      `  To expect these results from now on: ${COMMAND} accept "${shownPath(resultsFile)}"${own}${ownRules}`,
    );
  }
  return judgement;
}

/** Prints the closing line and gives the exit code. */
export function conclude(judgements: Judgement[]): number {
  const findings = judgements.flatMap((judgement) => judgement.findings);
  console.log(`\n${closingLine(findings)}`);
  if (findings.some(isUnexpected) || judgements.some(({ run }) => lacksApi(run))) return 1;
  return judgements.every((judgement) => judgement.findings.length > 0) ? 0 : 2;
}
