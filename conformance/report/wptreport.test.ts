import path from "node:path";
import { expect, test } from "vitest";
import { loadRules } from "../harness/load-rules.ts";
import { expectationsFile } from "./baseline.ts";
import { gradedResults, readCauses, surprisesIn } from "./expectations.ts";
import { writeJson } from "./json-file.ts";
import { sampleResult, sampleRun, scratchFolder } from "./samples.ts";
import { readRuns, RESULTS_DIR, type Run } from "./wptreport.ts";

const rules = await loadRules();

function readBack(...runs: Run[]): Run[] {
  const folder = scratchFolder();
  for (const [index, run] of runs.entries()) writeJson(path.join(folder, `${index}.json`), run);
  return readRuns([folder]);
}

test("shards of one column are merged, and other columns stay apart", () => {
  const [first, second] = [sampleResult("/a", "PASS"), sampleResult("/b", "FAIL")];
  const runs = readBack(sampleRun("x", [first]), sampleRun("y", [first]), sampleRun("x", [second]));
  expect(runs.map(({ results }) => results)).toEqual([[first, second], [first]]);
});

test.each([{ browser_version: "2.0" }, { polyfill: "mine.js" }])("a shard with %j is not merged", (info) => {
  expect(() => readBack(sampleRun("x", []), sampleRun("x", [], info))).toThrow("different runtimes");
});

test.each(readRuns([RESULTS_DIR]))(
  "the recorded run of $run_info.label is as expected, with no harness error",
  (run) => {
    const causes = readCauses(expectationsFile(run.run_info))!;
    expect(surprisesIn(gradedResults(run.results, rules), causes)).toEqual([]);
    expect(run.results.filter(({ status }) => status === "ERROR")).toEqual([]);
  },
);

test("results of format 1 open whole, and merge with today's", () => {
  const [old, today] = [
    sampleResult("/a", "FAIL", { actual: "1", message: "m" }),
    sampleResult("/b", "PASS"),
  ];
  const runs = readBack(
    sampleRun("x", [old], { product: "Mozilla Firefox" }),
    sampleRun("x", [today], { product: "firefox" }),
  );
  expect(runs).toEqual([sampleRun("x", [old, today], { product: "firefox" })]);
});
