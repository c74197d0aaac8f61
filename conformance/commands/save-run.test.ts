import path from "node:path";
import { expect, test } from "vitest";
import { sampleResult, sampleRun, scratchFolder } from "../report/samples.ts";
import { readRuns } from "../report/wptreport.ts";
import { saveRun } from "./save-run.ts";

const rules = [{ id: "/a" }, { id: "/b" }];
const whole = sampleRun("x", [sampleResult("/a", "FAIL"), sampleResult("/b", "PASS")]);

test("part of the rules, on another runtime, puts the whole run aside", () => {
  const out = scratchFolder();
  const part = sampleRun("x", [sampleResult("/a", "PASS")], { browser_version: "2.0" });
  saveRun(whole, rules, out);
  saveRun(part, rules, out);
  expect(readRuns([out])).toEqual([part]);
  expect(readRuns([path.join(out, "earlier")])).toEqual([whole]);
});

test("a whole run replaces the last, and its rules that no longer exist", () => {
  const out = scratchFolder();
  saveRun({ ...whole, results: [...whole.results, sampleResult("/gone", "PASS")] }, rules, out);
  saveRun(whole, rules, out);
  expect(readRuns([out])).toEqual([whole]);
});
