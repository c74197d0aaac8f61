import { UsageError } from "../harness/errors.ts";
import { loadRules } from "../harness/load-rules.ts";
import { readRuns } from "../report/wptreport.ts";
import { conclude, judge, record } from "./judge.ts";
import { type Options, userPath } from "./options.ts";

/** As --update, for a run that is over: nobody wants to sit through a manual one twice. */
export async function accept(_options: Options, [given, stray]: string[]): Promise<number> {
  if (!given || stray) throw new UsageError("accept needs one results file, or a folder of them.");
  const runs = readRuns([userPath(given)]);
  const rules = await loadRules();
  for (const run of runs) record(run, rules);
  return conclude(runs.map((run) => judge(run, rules, userPath(given))));
}
