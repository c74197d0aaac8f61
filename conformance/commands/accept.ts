import { UsageError } from "../harness/errors.ts";
import { userPath } from "../harness/installation.ts";
import { readRuns } from "../report/wptreport.ts";
import { conclude, judge, record } from "./judge.ts";
import { type Options, rulesFor } from "./options.ts";

/** As --update, for a run that is over: nobody wants to sit through a manual one twice. */
export async function accept(options: Options, [given, stray]: string[]): Promise<number> {
  if (!given || stray) throw new UsageError("accept needs one results file, or a folder of them.");
  const resultsFile = userPath(given);
  const runs = readRuns([resultsFile]);
  if (runs.some(({ run_info }) => run_info.suite)) {
    throw new UsageError("Expectations are about rules, and these are the results of test files.");
  }
  if (options.expectations && runs.length > 1) {
    throw new UsageError("--expectations is about one runtime. Name one results file.");
  }
  const rules = await rulesFor(options);
  for (const run of runs) record(run, rules, options);
  return conclude(runs.map((run) => judge(run, rules, options, { resultsFile, rerun: run.run_info.rerun })));
}
