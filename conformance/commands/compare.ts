import { UsageError } from "../harness/errors.ts";
import { CHANGE_KINDS, changesBetween, describeChange, isUnchecked } from "../report/changes.ts";
import { readRuns, type Run } from "../report/wptreport.ts";
import { userPath } from "../harness/installation.ts";
import type { Options } from "./options.ts";

/** Two single columns are compared whatever their names. Otherwise columns are paired by label. */
function pairsOf(befores: Run[], afters: Run[]): [Run, Run][] {
  const single = befores.length === 1 && afters.length === 1;
  return befores.flatMap((before) =>
    afters
      .filter((after) => single || after.run_info.label === before.run_info.label)
      .map((after): [Run, Run] => [before, after]),
  );
}

const nameOf = ({ run_info }: Run): string => `${run_info.label} ${run_info.browser_version}`.trim();

export async function compare(_options: Options, paths: string[]): Promise<number> {
  if (paths.length !== 2)
    throw new UsageError("compare needs two results files or folders: before and after.");
  const [befores = [], afters = []] = paths.map((given) => readRuns([userPath(given)]));
  const pairs = pairsOf(befores, afters);
  if (pairs.length === 0) throw new UsageError("The two have no column in common. Name two files instead.");
  const paired = pairs.flat();
  const isUnpaired = (run: Run): boolean => !paired.includes(run);
  const empty = paired.find(({ results }) => results.every(({ status }) => status === "SKIP"));
  if (empty) throw new UsageError(`${nameOf(empty)} has no results on one side, so nothing can be compared.`);
  for (const run of [...befores, ...afters].filter(isUnpaired)) {
    console.log(`${nameOf(run)} is on one side only`);
  }
  let unchecked = befores.filter(isUnpaired).flatMap(({ results }) => results).length;
  let regressed = 0;
  for (const [before, after] of pairs) {
    const changes = changesBetween(before.results, after.results);
    console.log(`${nameOf(before)} -> ${nameOf(after)}${changes.length === 0 ? ": no changes" : ""}`);
    for (const kind of CHANGE_KINDS) {
      const ofKind = changes.filter((change) => change.kind === kind);
      if (ofKind.length > 0) console.log(`  ${ofKind.length} ${kind}`);
      for (const change of ofKind) console.log(`    ${describeChange(change)}`);
    }
    regressed += changes.filter(({ kind }) => kind === "regressed").length;
    unchecked += changes.filter(isUnchecked).length;
  }
  if (regressed + unchecked === 0) return 0;
  console.log(
    `\n${regressed} regressed. ${unchecked} could not be compared, for want of a result on one side.`,
  );
  return 1;
}
