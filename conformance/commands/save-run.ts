import { existsSync, renameSync } from "node:fs";
import path from "node:path";
import { UsageError } from "../harness/errors.ts";
import type { Rule } from "../harness/rule.ts";
import { makeFolder } from "../report/json-file.ts";
import { isSameRuntime, merge, readRuns, type Run, writeRun } from "../report/wptreport.ts";

export const resultsFile = ({ run_info }: Run, out: string): string =>
  path.join(out, `${run_info.label}.json`);

function readIfResults(file: string): Run | undefined {
  try {
    return readRuns([file])[0];
  } catch (error) {
    if (error instanceof UsageError) return undefined;
    throw error;
  }
}

/** Writes a run without losing the earlier results of rules that it left out. Gives what the file now holds. */
export function saveRun(run: Run, rules: Pick<Rule, "id">[], out: string): Run {
  const file = resultsFile(run, out);
  const earlier = existsSync(file) ? readIfResults(file) : run;
  const isLeftOut = ({ test }: Run["results"][number]): boolean =>
    rules.some(({ id }) => id === test) && !run.results.some((result) => result.test === test);
  const leftOut = earlier?.results.filter(isLeftOut).length;

  let saved = run;
  if (earlier && leftOut && isSameRuntime(earlier, run)) {
    saved = merge(earlier, run);
    console.log(`\n${file} has this run's results, and keeps ${leftOut} from before for the other rules.`);
  } else if (leftOut !== 0 || earlier?.run_info.suite !== run.run_info.suite) {
    const aside = path.join(out, "earlier", `${run.run_info.label}-${run.time_start}.json`);
    makeFolder(path.dirname(aside));
    renameSync(file, aside);
    console.log(`\n${file} held results that this run cannot be merged with. They are now in ${aside}.`);
  }
  writeRun(file, saved);
  return saved;
}
