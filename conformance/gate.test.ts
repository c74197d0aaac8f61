// The suite as a gate in someone else's repository.
import { existsSync, globSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expect, test, vi } from "vitest";
import { conformance, scriptFile, statusesIn } from "./commands/run-cli.ts";
import { faultyRuntime } from "./faults/fault.ts";
import { FAULTS } from "./faults/index.ts";
import { bundle } from "./harness/bundle.ts";
import { scratchFolder } from "./report/samples.ts";
import { readRuns } from "./report/wptreport.ts";
import { SHIPPED_POLYFILL } from "./targets/index.ts";

vi.setConfig({ testTimeout: 180_000 });

const [SOUND, BROKEN] = ["/registration/name-128", "/registration/name-129"];
const sound = await bundle(SHIPPED_POLYFILL);
const faulty = await faultyRuntime(FAULTS.find(({ name }) => name === "name-limit-129")!);

/** A folder in which the command runs as the installed package does. */
function project(files: Record<string, string> = {}) {
  const folder = scratchFolder();
  const write = (name: string, text: string) => {
    mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    writeFileSync(path.join(folder, name), text);
  };
  for (const [name, text] of Object.entries(files)) write(name, text);
  const env = { ...process.env, INIT_CWD: folder, CONFORMANCE_COMMAND: "npx webmcp-reference conformance" };
  const read = (name: string) => readFileSync(path.join(folder, name), "utf8");
  return { folder, write, read, run: (...args: string[]) => conformance(args, { env }) };
}

test("known failures pass, a fix must be recorded, and undoing it fails", async () => {
  const { write, read, run } = project({ "my polyfill.js": faulty });
  const gate = [
    "--polyfill",
    "my polyfill.js",
    "--expectations",
    "known.json",
    "--rule",
    `${SOUND},${BROKEN}`,
  ];
  expect(await run(...gate)).toEqual({ code: 2, output: expect.stringContaining("--update writes it") });
  expect(await run(...gate, "--update")).toEqual({
    code: 0,
    output: expect.stringContaining("1 passed, 1 failed. Unexpected results: 0."),
  });
  expect(read("webmcp-results/junit.xml")).toContain('tests="2" failures="0" errors="0" skipped="1"');

  write("my polyfill.js", sound);
  expect(await run(...gate)).toEqual({ code: 1, output: expect.stringContaining("PASS, expected FAIL") });
  expect(await run("accept", "webmcp-results", "--expectations", "known.json")).toMatchObject({ code: 0 });
  expect(JSON.parse(read("known.json"))).toEqual([]);

  write("my polyfill.js", faulty);
  const { code, output } = await run(...gate);
  expect(code).toBe(1);
  for (const text of [output, read("webmcp-results/summary.md"), read("webmcp-results/junit.xml")]) {
    expect(text).toContain("129");
    expect(text).toContain("#dom-modelcontext-registertool (step 9)");
    expect(text).toContain(
      `conformance --target chromium-polyfill --polyfill 'my polyfill.js' --expectations known.json --rule ${BROKEN}`,
    );
  }
  expect(output + read("webmcp-results/index.html").match(/"command":"[^"]*"/)).not.toContain("npm run");
});

test("installed, accept writes under the current folder, and the next run reads it", async () => {
  const { folder, run } = project({ "p.js": faulty });
  const args = ["--polyfill", "p.js", "--rule", BROKEN];
  expect(await run(...args)).toMatchObject({ code: 1 });
  expect(await run("accept", "webmcp-results")).toMatchObject({ code: 0 });
  expect(globSync("webmcp-expectations/*/*.json", { cwd: folder })).toHaveLength(1);
  expect(await run(...args)).toMatchObject({ code: 0 });
  expect(await run("coverage", "--update")).toEqual({
    code: 2,
    output: expect.stringContaining("needs a checkout"),
  });
});

const ownRule = (members: string) => `import { required } from "webmcp-reference/conformance";
export default [required({ name: "mine", title: "It lists.", covers: ["G2"], expected: ["a"], ${members} })];`;
const LISTS = 'inPage: async (page) => { await page.register("a"); return page.names(); }';

test("--rules adds rules in JavaScript and TypeScript, even in a CommonJS package, and they export", async () => {
  const { folder, read, run } = project({
    "package.json": '{ "type": "commonjs" }',
    "rules/one.js": ownRule(LISTS),
    "rules/More Rules/two.ts": ownRule("inPage: (page): Promise<string[]> => page.names()"),
  });
  const own = ["--rules", "rules", "--area", "rules,more-rules"];
  const { code, output } = await run("--target", "chromium-polyfill", ...own);
  expect(statusesIn(path.join(folder, "webmcp-results"))).toEqual({
    "/rules/mine": "PASS",
    "/more-rules/mine": "FAIL",
  });
  expect([code, output]).toEqual([
    1,
    expect.stringContaining('Expected ["a"] but got [] (the names of the listed tools)'),
  ]);
  await run("export", "tests", ...own);
  expect(read("tests/rules/mine.https.html")).toContain('await page.register("a");');
});

test.each([
  ["export default [", "SyntaxError"],
  ["export default {}", "must be a list of rules"],
  ["export const helper = 1", "No file in"],
  [ownRule(""), "needs `run` or `inPage`"],
  [ownRule(`${LISTS}, covers: ["Z9"]`), "covers Z9"],
  [ownRule(`${LISTS}, needs: ["/no/such"]`), "needs /no/such"],
  [ownRule(`${LISTS}, needs: ["/rules/mine"]`), "need each other"],
])("a mistake in a file of rules is named: %#", async (source, complaint) => {
  const { run } = project({ "rules/one.js": source });
  expect(await run("--rules", "rules")).toEqual({ code: 2, output: expect.stringContaining(complaint) });
});

test.each([
  ["const = 1;", 2, /SyntaxError.*at line 1/],
  ["export {};", 2, /classic script/],
  ['\nthrow new Error("no window");', 2, /no window, at line 2/],
  ["void 0;", 1, /did not define document.modelContext/],
])("the polyfill %j is explained, and never recorded as expected", async (source, code, complaint) => {
  const { folder, run } = project();
  const result = await run(
    "--polyfill",
    scriptFile(source),
    "--rule",
    SOUND,
    "--expectations",
    "known.json",
    "--update",
  );
  expect(result).toEqual({ code, output: expect.stringMatching(complaint) });
  expect(existsSync(path.join(folder, "known.json"))).toBe(false);
});

test("--https serves every origin over TLS, and --browser-arg adds to the features that the target turns on", async () => {
  const seen = "top.run(() => [location.protocol, navigator.userAgent])";
  const { folder, run } = project({
    "rules/one.js": ownRule(`expected: ["https:", "Mine"], run: ({ top }) => ${seen}`),
  });
  const flags = ["--browser-arg", "--user-agent=Mine", "--browser-arg=--enable-features=Other"];
  const ids = "/rules/mine,/bfcache/cross-site-frame-tools,/policy/insecure-page,/exposure/request-is-exact";
  await run("--target", "chromium", "--https", ...flags, "--rules", "rules", "--rule", ids);
  const [{ run_info, results }] = readRuns([path.join(folder, "webmcp-results")]);
  expect(results.map(({ status }) => status)).toEqual(["PASS", "PASS", "PASS", "PASS"]);
  expect(run_info.revision).toMatch(/^[\da-f]{40}$|^unknown$/);
});
