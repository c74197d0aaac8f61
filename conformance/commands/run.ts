import { existsSync } from "node:fs";
import path from "node:path";
import { UsageError } from "../harness/errors.ts";
import { userPath } from "../harness/installation.ts";
import type { Rule } from "../harness/rule.ts";
import { changesBetween, describeChange } from "../report/changes.ts";
import { gradedResults, readCauses } from "../report/expectations.ts";
import { makeFolder, writeText } from "../report/json-file.ts";
import { headline } from "../report/judgement.ts";
import { junitOf } from "../report/junit.ts";
import { summaryOf } from "../report/summary.ts";
import type { Run } from "../report/wptreport.ts";
import { writeReport } from "../report/write-report.ts";
import { interrupted } from "./browsers.ts";
import { columnsFor } from "./columns.ts";
import { conclude, judge, record } from "./judge.ts";
import { countOf, type Options, outputFolder, rulesFor, selectRules, selectShard } from "./options.ts";
import { rerunOptions } from "./rerun.ts";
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

/** Before the run, so that a mistake in a path or a file does not cost its results. */
function checkFiles(options: Options): void {
  makeFolder(outputFolder(options));
  const file = options.expectations && userPath(options.expectations);
  if (!file) return;
  if (!existsSync(file) && !options.update)
    throw new UsageError(`${file} does not exist. --update writes it.`);
  readCauses(file);
}

export async function run(options: Options, [stray]: string[]): Promise<number> {
  if (stray) throw new UsageError(`run takes only options, not "${stray}". See --help.`);
  const repetitions = countOf(options, "repeat");
  const rules = await rulesFor(options);
  const selected = selectShard(selectRules(rules, options), options);
  const columns = columnsFor(options);
  const out = outputFolder(options);
  checkFiles(options);

  async function runColumns(): Promise<Run[]> {
    const runs: Run[] = [];
    for (const column of columns) runs.push(await runSuite(column, selected, rules, options));
    return runs.filter(({ results }) => results.length > 0);
  }

  const runs = await runColumns();
  const saved = runs.map((run) => saveRun(run, rules, out));
  let unsteady = 0;
  for (let count = 1; count < repetitions && !interrupted().aborted; count++) {
    const again = await runColumns();
    if (!interrupted().aborted) unsteady += countUnsteady(runs, again, rules);
  }
  const stopped = interrupted().aborted;
  if (runs.length === 0) throw new UsageError("Stopped before the first result.");
  if (repetitions > 1 && !stopped) {
    console.log(`\n${repetitions} runs: ${unsteady} graded results differed from the first.`);
  }
  if (options.update && !stopped) for (const run of runs) record(run, rules, options);
  const judgements = runs.map((run) =>
    judge(run, rules, options, {
      resultsFile: resultsFile(run, out),
      rerun: rerunOptions(run.run_info, options, true),
    }),
  );
  writeText(path.join(out, "junit.xml"), junitOf(judgements));
  writeText(path.join(out, "summary.md"), summaryOf(judgements));
  console.log(
    `\nMatrix: ${await writeReport(saved, rules, out, options.expectations && userPath(options.expectations))}`,
  );
  const code = conclude(judgements) || Math.sign(unsteady);
  if (stopped) throw new UsageError(`Stopped early. The results so far are in ${out}.`);
  return code;
}
