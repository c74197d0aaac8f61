// No run and no comparison may pass without having checked something.
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished, test, vi } from "vitest";
import { conformance, scriptFile, statusesIn } from "./commands/run-cli.ts";
import { faultyRuntime } from "./faults/fault.ts";
import { FAULTS } from "./faults/index.ts";
import { bundle } from "./harness/bundle.ts";
import { loadRules, SUITE_DIR } from "./harness/load-rules.ts";
import { writeJson } from "./report/json-file.ts";
import { sampleResult, sampleRun, scratchFolder } from "./report/samples.ts";
import { readRuns } from "./report/wptreport.ts";
import { launcherFor, SHIPPED_POLYFILL } from "./targets/index.ts";
import { locate } from "./targets/locate.ts";

vi.setConfig({ testTimeout: 180_000 });

const [SOUND, BROKEN] = ["/registration/name-128", "/registration/name-129"];
const faultyPolyfill = async () =>
  scriptFile(await faultyRuntime(FAULTS.find(({ name }) => name === "name-limit-129")!));

/** A copy of the suite that knows the polyfill on Chromium 1 alone. It lies where it finds the same packages. */
function suiteOfLongAgo(): string {
  const parent = path.join(SUITE_DIR, "../.data");
  mkdirSync(parent, { recursive: true });
  const suite = mkdtempSync(path.join(parent, "test-suite-"));
  onTestFinished(() => rmSync(suite, { recursive: true }));
  cpSync(SUITE_DIR, suite, {
    recursive: true,
    filter: (file) => !/[\\/](out|results|\S+\.test\.ts)$/.test(file),
  });
  const folder = path.join(suite, "expectations/chromium-polyfill");
  renameSync(path.join(folder, "156.json"), path.join(folder, "1.json"));
  return suite;
}

test("a version with no expectations is held to the nearest, until its results are accepted", async () => {
  const [suite, out] = [suiteOfLongAgo(), scratchFolder()];
  const baseline = () => readFileSync(path.join(suite, "expectations/chromium-polyfill/1.json"), "utf8");
  const before = baseline();
  const rules = ["--rule", `${SOUND},${BROKEN}`, "--out", out];
  const faulty = [...rules, "--polyfill", await faultyPolyfill()];

  const { code, output } = await conformance(faulty, { suite });
  expect(output).toMatch(/nearest, \S*1\.json\.\n.*name-129: FAIL, expected PASS/);
  expect(code).toBe(1);

  const [, results] = /accept "(.+)"/.exec(output)!;
  expect(await conformance(["accept", results], { suite })).toMatchObject({ code: 0 });
  expect(await conformance(faulty, { suite })).toEqual({
    code: 0,
    output: expect.stringContaining("1 passed, 1 failed. Unexpected results: 0."),
  });
  expect(baseline()).toBe(before);
});

/** Plays the person, who opens each URL that is printed in a browser of this target. */
function byHand(target: string, then: (text: string, child) => void = () => {}) {
  const opened: Promise<{ close(): Promise<void> }>[] = [];
  onTestFinished(async () => {
    for (const browser of opened) await (await browser).close();
  });
  return (text: string, child) => {
    const [url] = /http:\/\/localhost\S+/.exec(text) ?? [];
    if (url) opened.push(launcherFor(locate(target)).open(url));
    then(text, child);
  };
}

test("--manual judges whichever browser opens its URL, and records its whole version", async () => {
  const out = scratchFolder();
  const args = [
    "--manual",
    "--polyfill",
    await faultyPolyfill(),
    "--rule",
    `${SOUND},${BROKEN}`,
    "--out",
    out,
  ];
  const { code } = await conformance(args, { onOutput: byHand("chromium-w3c") });
  expect([code, statusesIn(out)]).toEqual([1, { [SOUND]: "PASS", [BROKEN]: "FAIL" }]);
  expect(readRuns([out])[0]!.run_info.browser_version).toBe(locate("chromium").version);
});

test("--manual says how to turn the API on", async () => {
  const args = ["--manual", "--rule", SOUND, "--out", scratchFolder()];
  const result = await conformance(args, { onOutput: byHand("chromium-w3c") });
  expect(result).toEqual({ code: 1, output: expect.stringContaining("--enable-features=WebMCP") });
});

// Windows cannot send Ctrl-C to one process.
test.skipIf(process.platform === "win32")(
  "--manual explains a hang, and Ctrl-C then keeps the results",
  async () => {
    const hangs = scriptFile(`${await bundle(SHIPPED_POLYFILL)}
    const { registerTool } = ModelContext.prototype;
    ModelContext.prototype.registerTool = function (tool) {
      return tool.name.length === 129 ? new Promise(() => { for (;;); }) : registerTool.call(this, tool);
    };`);
    const out = scratchFolder();
    const onOutput = byHand("chromium-w3c", (text, child) => text.includes("hung") && child.kill("SIGINT"));
    const args = [
      "--manual",
      "--polyfill",
      hangs,
      "--rule",
      `${SOUND},${BROKEN},/events/toolchange-trusted`,
      "--out",
      out,
    ];
    const { code, output } = await conformance(args, { onOutput });
    expect([code, output]).toEqual([2, expect.stringContaining("Stopped early")]);
    expect(statusesIn(out)).toEqual({ [SOUND]: "PASS", [BROKEN]: "TIMEOUT" });
  },
);

test("npx playwright test works in the suite's folder", () => {
  const cli = fileURLToPath(import.meta.resolve("@playwright/test/cli"));
  const args = [cli, "test", "--grep", "/frames/srcdoc ", "--output", scratchFolder()];
  expect(execFileSync(process.execPath, args, { cwd: SUITE_DIR, encoding: "utf8" })).toContain("2 passed");
});

test("a run of observed rules alone does not exit 0, and a rerun keeps the other results", async () => {
  const { id } = (await loadRules()).find(({ level, area }) => level === "observed" && area === "execution")!;
  const out = scratchFolder();
  const run = (rule: string) => conformance(["--target", "chromium-polyfill", "--rule", rule, "--out", out]);
  expect(await run(id)).toEqual({ code: 2, output: expect.stringContaining("Nothing was judged") });
  expect(await run(SOUND)).toEqual({ code: 0, output: expect.stringContaining("keeps 1 from before") });
  expect(statusesIn(out)).toEqual({ [id]: "OK", [SOUND]: "PASS" });
});

test.each([
  ["PASS FAIL", "PASS FAIL", 0],
  ["PASS CRASH", "PASS FAIL", 0],
  ["PASS", "PASS PASS", 0],
  ["PASS FAIL", "PASS TIMEOUT", 1],
  ["PASS TIMEOUT", "PASS CRASH", 1],
  ["PASS OK", "PASS CRASH", 1],
  ["PASS PASS", "PASS", 1],
  ["PASS PASS", "PASS SKIP", 1],
  ["PASS", "PASS FAIL", 1],
  ["SKIP", "SKIP", 2],
])("comparing %s with %s exits %i", async (before, after, code) => {
  const files = [before, after].map((statuses) => {
    const file = path.join(scratchFolder(), "x.json");
    writeJson(
      file,
      sampleRun(
        "x",
        statuses.split(" ").map((status, index) => sampleResult(`/${index}`, status)),
      ),
    );
    return file;
  });
  expect(await conformance(["compare", ...files])).toMatchObject({ code });
});

test("comparing folders fails if a column has gone", async () => {
  const [before, after] = [scratchFolder(), scratchFolder()];
  for (const [folder, label] of [
    [before, "x"],
    [before, "y"],
    [after, "x"],
  ]) {
    writeJson(path.join(folder, `${label}.json`), sampleRun(label, [sampleResult("/a", "PASS")]));
  }
  expect(await conformance(["compare", before, after])).toMatchObject({ code: 1 });
});
