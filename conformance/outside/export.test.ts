// The exported files, run as WPT would run them, give the verdicts that the harness gives.
import { globSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { conformance } from "../commands/run-cli.ts";
import { loadRules } from "../harness/load-rules.ts";
import { baselineOf } from "../report/baseline.ts";
import { causeOf } from "../report/expectations.ts";
import { readRuns, RESULTS_DIR } from "../report/wptreport.ts";
import { testPath } from "../standalone/wpt-files.ts";
import { MAIN_TARGETS } from "../targets/index.ts";

const rules = await loadRules();
const scratch = mkdtempSync(path.join(tmpdir(), "webmcp-export-"));
const folder = path.join(scratch, "tests");
const read = (name: string) => readFileSync(path.join(folder, name), "utf8");
let files: string[];

beforeAll(async () => {
  expect(await conformance(["export", folder])).toMatchObject({ code: 0 });
  files = globSync("**/*.*", { cwd: folder }).map((name) => name.replaceAll("\\", "/"));
});
afterAll(() => rmSync(scratch, { recursive: true }));

test("90% of the required rules have a test, all on BFCache do, and the rest are listed", () => {
  const required = rules.filter(({ level }) => level === "required");
  const left = rules.filter((rule) => !files.includes(testPath(rule)));
  const leftRequired = left.filter((rule) => required.includes(rule));
  expect(leftRequired.length / required.length).toBeLessThan(0.1);
  expect(leftRequired.filter(({ area }) => area === "bfcache")).toEqual([]);
  expect(left.filter(({ id }) => !read("README.md").includes(`\`${id}\``))).toEqual([]);
});

test("the files follow WPT's conventions", () => {
  for (const rule of rules.filter((one) => files.includes(testPath(one)))) {
    const name = testPath(rule);
    // WPT would take a name that ends so for another kind of test.
    expect(name).not.toMatch(/-(crash|manual|print|ref|notref|visual)\./);
    expect(name.includes(".tentative."), name).toBe(rule.level !== "required");
    expect(read(name), name).toContain(`<link rel="help" href="${rule.citation}">`);
    expect(
      files.some((file) => file.startsWith(name) && file.endsWith(".headers")),
      name,
    ).toBe("headers" in rule);
  }
  for (const name of files) expect(read(name), name).not.toMatch(/[ \t]$|\r|console\.|web-platform\.test/m);
  for (const name of files.filter((one) => one.includes("-crash.")))
    expect(read(name)).not.toContain("testharness");
});

test.each(MAIN_TARGETS)("on %s every test gives its rule's verdict", async (target) => {
  const out = path.join(scratch, target);
  await conformance(["wpt", folder, "--target", target, "--out", out]);
  const [{ run_info, results }] = readRuns([out]);
  // The conformance check holds the harness to these same expectations. They leave observed rules out.
  const { causes } = baselineOf(run_info);
  const recorded = readRuns([path.join(RESULTS_DIR, `${target}.json`)])[0]!.results;
  const ownStatus = (id: string) => causeOf(causes, id)?.rules[id] ?? "PASS";
  const blockerOf = (id: string): string | undefined =>
    rules
      .find((rule) => rule.id === id)!
      .needs.map((needed) => blockerOf(needed) ?? (ownStatus(needed) === "PASS" ? undefined : needed))
      .find(Boolean);

  const wanted: Record<string, string> = {};
  for (const rule of rules) {
    const blocker = blockerOf(rule.id);
    const ifBlocked = blocker && (ownStatus(blocker) === "CRASH" ? "CRASH" : `blocked by ${blocker}`);
    if (files.includes(testPath(rule))) wanted[`/${testPath(rule)}`] = ifBlocked || ownStatus(rule.id);
    if (!files.includes(testPath(rule, "crashtest"))) continue;
    const status =
      rule.level === "observed" ? recorded.find(({ test }) => test === rule.id)?.status : ownStatus(rule.id);
    wanted[`/${testPath(rule, "crashtest")}`] = status === "CRASH" ? "CRASH" : "PASS";
  }
  const got = results.map(({ test, status, subtests: [subtest] }) => {
    const [, blocker] = /^assert_implements: (\/\S+):/.exec(subtest?.message ?? "") ?? [];
    return [test, status === "OK" ? (blocker ? `blocked by ${blocker}` : subtest?.status) : status];
  });
  expect(Object.fromEntries(got)).toEqual(wanted);
});
