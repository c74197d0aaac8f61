import { UsageError } from "../harness/errors.ts";
import { loadRules } from "../harness/load-rules.ts";
import type { Rule } from "../harness/rule.ts";
import { changesBetween, describeChange } from "../report/changes.ts";
import { gradedResults } from "../report/expectations.ts";
import { makeFolder } from "../report/json-file.ts";
import type { Run } from "../report/wptreport.ts";
import { writeReport } from "../report/write-report.ts";
import { columnsFor } from "./columns.ts";
import { conclude, headline, judge, record } from "./judge.ts";
import { countOf, type Options, outputFolder, selectRules, selectShard } from "./options.ts";
import { runSuite } from "./run-suite.ts";
import { resultsFile, saveRun } from "./save-run.ts";

/** Prints how a repetition differs from the first run, and counts the graded differences. */
function countUnsteady(first: Run[], again: Run[], rules: Rule[]): number {
  const changes = again.flatMap((run, index) => {
    console.log(headline(run));
    const graded = (one?: Run): Run["results"] => gradedResults(one?.results ?? [], rules);
    return changesBetween(graded(first[index]), graded(run));
  });
  for (const change of changes) {
    // Only the first run is saved, so this is the one place that shows a later run's message.
    console.log(`  Unsteady: ${describeChange(change)} (${change.after?.message ?? "no message"})`);
  }
  return changes.length;
}

export async function run(options: Options, [stray]: string[]): Promise<number> {
  if (stray) throw new UsageError(`run takes only options, not "${stray}". See --help.`);
  const repetitions = countOf(options, "repeat");
  const rules = await loadRules();
  const selected = selectShard(selectRules(rules, options), options);
  const columns = columnsFor(options);
  const out = outputFolder(options);
  // Before the run, so that a folder that cannot be made does not cost its results.
  makeFolder(out);

  const runs = await runSuite(columns, selected, options);
  const saved = runs.map((run) => saveRun(run, rules, out));
  let unsteady = 0;
  for (let count = 1; count < repetitions; count++) {
    unsteady += countUnsteady(runs, await runSuite(columns, selected, options), rules);
  }
  if (repetitions > 1)
    console.log(`\n${repetitions} runs: ${unsteady} graded results differed from the first.`);
  if (options.update) for (const run of runs) record(run, rules);
  const tallies = runs.map((run) => judge(run, rules, resultsFile(run, out), options.verbose));
  console.log(`\nMatrix: ${await writeReport(saved, rules, out)}`);
  return conclude(tallies) || Math.sign(unsteady);
}
