import { statSync } from "node:fs";
import path from "node:path";
import { UsageError } from "../harness/errors.ts";
import { shownPath, userPath } from "../harness/installation.ts";
import { makeFolder } from "../report/json-file.ts";
import { headline } from "../report/judgement.ts";
import type { Result, Run } from "../report/wptreport.ts";
import { launcherFor } from "../targets/index.ts";
import { findTests } from "../wpt/manifest.ts";
import { runTest } from "../wpt/run-test.ts";
import { WptSession } from "../wpt/session.ts";
import { treeAround } from "../wpt/tree.ts";
import { interrupted, runInBrowsers } from "./browsers.ts";
import { columnsFor } from "./columns.ts";
import { countOf, type Options, outputFolder } from "./options.ts";
import { resultsFile, saveRun } from "./save-run.ts";

const hasRun = ({ status }: Result): boolean => status !== "SKIP";
const hasPassed = ({ status, subtests }: Result): boolean =>
  ["OK", "PASS"].includes(status) && subtests.every((subtest) => subtest.status === "PASS");

function print(run: Run, verbose = false): void {
  console.log(`\n${headline(run)}`);
  for (const { test, status, message, subtests } of run.results.filter((one) => verbose || !hasPassed(one))) {
    console.log(`  ${test}${status === "OK" ? "" : `: ${status} ${message ?? ""}`}`);
    for (const subtest of subtests.filter((one) => verbose || one.status !== "PASS")) {
      console.log(
        `    ${subtest.status} ${subtest.name}${subtest.message ? `\n      ${subtest.message}` : ""}`,
      );
    }
  }
  const ran = run.results.filter(hasRun);
  const passed = ran.filter(hasPassed).length;
  console.log(
    `Files: ${passed} passed, ${ran.length - passed} did not, ${run.results.length - ran.length} not run.`,
  );
}

export async function wpt(options: Options, [given, stray]: string[]): Promise<number> {
  if (!given || stray) throw new UsageError("wpt needs one folder of tests, or one test.");
  const place = userPath(given);
  const isFolder = statSync(place, { throwIfNoEntry: false })?.isDirectory();
  if (isFolder === undefined) throw new UsageError(`${place} does not exist.`);
  const tree = treeAround(isFolder ? place : path.dirname(place));
  const tests = findTests(tree, place, isFolder);
  if (tests.length === 0) throw new UsageError(`${place} holds no testharness.js test and no crashtest.`);
  const multiplier = countOf(options, "timeout-multiplier");
  const columns = columnsFor(options);
  const out = options.out ? outputFolder(options) : path.join(outputFolder(options), "wpt");
  makeFolder(out);

  const runs: Run[] = [];
  for (const column of columns) {
    const run = await runInBrowsers(column, options, {
      items: tests,
      start: () => WptSession.open(launcherFor(column), tree, multiplier),
      test: async (test, session) => ({ test: test.id, ...(await runTest(test, session, multiplier)) }),
    });
    if (run.results.length === 0) break;
    run.run_info.suite = "wpt";
    saveRun(run, [], out);
    print(run, options.verbose);
    console.log(`Results: ${shownPath(resultsFile(run, out))}`);
    runs.push(run);
  }
  if (interrupted().aborted) throw new UsageError("Stopped early.");
  const ran = runs.flatMap(({ results }) => results.filter(hasRun));
  if (ran.length === 0) return 2;
  return ran.every(hasPassed) ? 0 : 1;
}
