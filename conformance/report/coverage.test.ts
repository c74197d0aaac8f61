import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { COVERAGE_FILE, currentCoverage } from "../commands/coverage.ts";
import { readCatches } from "../faults/catches.ts";
import { loadRules } from "../harness/load-rules.ts";
import { uncoveredStatements, unprovenRules } from "./coverage.ts";
import { sampleResult } from "./samples.ts";
import { readRuns, RESULTS_DIR } from "./wptreport.ts";

const rules = await loadRules();

test("every statement of the draft has a graded rule or a reason", () => {
  expect(uncoveredStatements(rules)).toEqual([]);
});

test("a statement that loses its rules is a gap", () => {
  expect(uncoveredStatements(rules.filter(({ covers }) => !covers.includes("X3")))).toEqual(["X3"]);
});

test("the table is current (npm run conformance -- coverage --update)", () => {
  expect(readFileSync(COVERAGE_FILE, "utf8").replaceAll("\r\n", "\n")).toBe(currentCoverage(rules));
});

test("a blocked rule proves nothing, and a caught fault proves both", () => {
  const required = ["/passes", "/fails", "/blocked", "/catches"].map((id) => ({
    id,
    level: "required" as const,
    covers: [],
  }));
  const results = [
    sampleResult("/passes", "PASS"),
    sampleResult("/fails", "CRASH"),
    sampleResult("/blocked", "PRECONDITION_FAILED"),
  ];
  expect(unprovenRules(required, [{ results }], { fault: ["/catches"] })).toEqual({
    neverPassed: ["/fails", "/blocked"],
    neverFailed: ["/passes", "/blocked"],
  });
});

test("every required rule has been seen both to pass and to fail", () => {
  expect(unprovenRules(rules, readRuns([RESULTS_DIR]), readCatches())).toEqual({
    neverPassed: [],
    neverFailed: [],
  });
});
