import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expectAccessible } from "@webmcp-reference/site-checks";
import { runAudit } from "./command.ts";
import { expect, linesOf, pageWith, test as base } from "./fixture.ts";

const test = base.extend({
  folder: async ({ runtime: _runtime }, provide, info) => {
    mkdirSync(info.outputPath(), { recursive: true });
    await provide(info.outputPath());
  },
});
const read = (folder, name) => JSON.parse(readFileSync(join(folder, name), "utf8"));

const GOOD = `tool("get_hours", "Gives the opening hours.", { annotations, execute: () => ({ ok: true }) });`;
const listOf = (name) =>
  `tool("${name}", "Lists by ${name}.", { annotations, execute() {}, inputSchema: { type: "object", properties: { tags: { type: "array", description: "Tags" } } } });`;

test("it exits 0, 1 or 2, and writes the three files @once", async ({ serve, folder }) => {
  const { url } = await serve({
    "/good": pageWith(GOOD),
    "/bad": pageWith(listOf("list_tags")),
    "/none": "<p>No tools",
  });
  const [good, bad, none] = await Promise.all(
    ["good", "bad", "none"].map((name) =>
      runAudit(folder, `${url.replace("http://", " ")}/${name}`, "--out", name),
    ),
  );
  expect([good.code, bad.code, none.code]).toEqual([0, 1, 2]);
  expect(bad.stdout).toMatch(
    /array-without-items\n {2}- list_tags: .*\n {4}Seen: .*\n {2}Fix: .*\n {2}Source: https.*Pattern: http/,
  );
  expect(read(folder, "bad/audit.json")).toMatchObject({
    version: 1,
    url: `${url}/bad`,
    tools: [{ name: "list_tags", kind: "script", calls: 0 }],
    findings: [
      { rule: "array-without-items", severity: "error", tool: "list_tags", message: expect.any(String) },
    ],
  });
  expect(read(folder, "bad/audit.sarif").runs[0].results).toMatchObject([
    { ruleId: "array-without-items", level: "error" },
  ]);
  expect(none.stderr).toContain("No tools were found");
  expect(read(folder, "none/audit.sarif").runs[0].invocations).toMatchObject([
    { executionSuccessful: false },
  ]);
});

test("a baseline holds on another port, fails on what is new, and outlives a run that fails @once", async ({
  serve,
  folder,
}) => {
  const before = await serve({ "/": pageWith(listOf("list_tags")) });
  const after = await serve({
    "/": pageWith(listOf("list_tags")),
    "/worse": pageWith(listOf("list_tags") + listOf("list_kinds")),
  });
  await runAudit(folder, before.url, "--out", ".");
  const saved = `\uFEFF${readFileSync(join(folder, "audit.json"), "utf8").replaceAll("\n", "\r\n")}`;
  writeFileSync(join(folder, "audit.json"), saved);

  const [same, worse, gone] = await Promise.all([
    runAudit(folder, after.url, "--baseline", "audit.json"),
    runAudit(folder, `${after.url}/worse`, "--baseline", "audit.json"),
    runAudit(folder, `${after.url}/gone`, "--baseline", "audit.json", "--out", "."),
  ]);
  expect([same.code, worse.code, gone.code]).toEqual([0, 1, 2]);
  expect(worse.stdout).toContain("list_kinds");
  expect(worse.stdout).not.toContain("list_tags");
  expect(gone.stderr).toContain("status 404");
  expect(readFileSync(join(folder, "audit.json"), "utf8")).toBe(saved);
});

test("a storage state signs it in, and stays out of the report @once", async ({ serve, folder }) => {
  const { url } = await serve({
    "/": ({ headers }) => (headers.cookie === "sid=s3cret" ? pageWith(GOOD) : "Sign in"),
  });
  const cookie = {
    name: "sid",
    value: "s3cret",
    domain: "localhost",
    path: "/",
    expires: -1,
    httpOnly: true,
    secure: false,
    sameSite: "Lax",
  };
  writeFileSync(join(folder, "state.json"), JSON.stringify({ cookies: [cookie], origins: [] }));
  const { code } = await runAudit(folder, url, "--storage-state", "state.json", "--probe", "--out", ".");
  expect(code).toBe(0);
  expect(read(folder, "audit.json").tools).toMatchObject([{ name: "get_hours", calls: 2 }]);
  expect(readFileSync(join(folder, "audit.json"), "utf8")).not.toContain("s3cret");
});

test("bad arguments and files exit 2 with their cause @once", async ({ serve, folder }) => {
  const { url, requests } = await serve({ "/": pageWith(GOOD) });
  writeFileSync(join(folder, "broken.json"), '{ "cookies": [s3cret');
  writeFileSync(join(folder, "other.json"), '{ "version": 2 }');
  for (const [args, message] of [
    [[], /Give one address/],
    [[url, "--prob"], /Unknown option '--prob'/],
    [[url, "--pages", "0"], /--pages takes a whole number/],
    [[url, "--allow-writes"], /needs --probe/],
    [["file:///etc/hosts"], /not an http or https address/],
    [[url, "--storage-state", "broken.json"], /broken.json could not be read as JSON(?!.*s3cret)/],
    [[url, "--baseline", "other.json"], /other.json is not an audit.json of version 1/],
    [[url, "--baseline", "missing.json"], /missing.json.*ENOENT/],
    [[url, "--out", "other.json"], /EEXIST/],
    [[url, "--browser", "nowhere"], /no file .*nowhere/],
    [[url, "--polyfill-file", "nowhere.js"], /polyfill .*nowhere.js could not be read/],
  ]) {
    const { code, stderr } = await runAudit(folder, ...args);
    expect({ code, stderr }).toEqual({ code: 2, stderr: expect.stringMatching(message) });
  }
  expect(requests).toEqual([]);
});

test("it probes another host only if told that the site is the user's, even behind a redirect @once", async ({
  serve,
  folder,
}) => {
  const site = await serve({
    "/": pageWith(
      `tool("get_hours", "Gives the hours.", { annotations, execute: () => fetch("/hours").then(() => "9 to 5") })`,
    ),
    "/hours": "",
  });
  const far = site.url.replace("localhost", "shop.test");
  const { url: near } = await serve({ "/": { status: 302, headers: { Location: far } } });
  const mapped = ["--browser-arg=--host-resolver-rules=MAP shop.test 127.0.0.1"];
  const secure = [...mapped, `--browser-arg=--unsafely-treat-insecure-origin-as-secure=${far}`, "--probe"];

  for (const start of [far, near]) {
    expect(await runAudit(folder, start, ...secure)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("--i-own-this-site"),
    });
  }
  expect((await runAudit(folder, far, ...mapped)).stderr).toContain("not a secure context");
  expect(site.requests.filter(({ path }) => path === "/hours")).toEqual([]);
  expect((await runAudit(folder, far, ...secure, "--i-own-this-site")).code).toBe(0);
  expect(site.requests.map(({ path }) => path)).toContain("/hours");
});

test("a site's text stays text in the terminal and the report @once", async ({ serve, folder, page }) => {
  const hostile = JSON.stringify(
    "\u001b[2J\r\n::error::x \u202E<img src=x onerror=alert(1)></pre><h1>Hi [a](https://example.com)",
  ).replaceAll("<", "\\u003c");
  const { url } = await serve({
    "/": pageWith(`const text = ${hostile};
      tool("get_news", text, { annotations, inputSchema: { type: "object", properties: { [text]: {} } }, execute() { throw new Error(text); } });
      tool(text, "Refused.", { execute() {} }).catch(() => {});`),
  });
  const { code, stdout } = await runAudit(folder, url, "--probe", "--out", ".");
  expect(code).toBe(1);
  expect(stdout).toContain("\\u{1B}[2J");
  expect(stdout).not.toMatch(/[^\P{Cc}\n]|\u202E|^\s*::/mu);
  expect(
    JSON.stringify(read(folder, "audit.sarif").runs[0].results.map(({ message }) => message)),
  ).not.toContain(" [a](");

  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto(pathToFileURL(join(folder, "index.html")).href);
  await expect(page.locator("main")).toContainText("<img src=x");
  await expect(page.locator("img, script, main h1")).toHaveCount(0);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  await expectAccessible(page);
});

test("an address that is unreachable, silent, stuck or crashing ends with its cause @once", async ({
  serve,
  folder,
}) => {
  const closed = await serve({});
  await closed.close();
  const { url } = await serve({
    "/silent": () => new Promise(() => {}),
    "/stuck": pageWith(`${GOOD} setTimeout(() => { for (;;); }, 50);`),
    "/crash": pageWith(
      `await tool("crash", "Crashes.", { execute: () => Symbol() }); document.modelContext.executeTool((await document.modelContext.getTools())[0], {});`,
    ),
  });
  for (const [address, message] of [
    [closed.url, "ERR_CONNECTION_REFUSED"],
    [`${url}/silent`, "did not load within 6 s"],
    [`${url}/stuck`, "a script keeps it busy"],
    [`${url}/crash`, "crashed"],
  ]) {
    const run = await runAudit(folder, address, "--timeout", "3");
    expect(run).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
    expect(run.seconds).toBeLessThan(30);
  }
});

test("a thousand tools give a short summary, and say what was not called @once", async ({
  serve,
  folder,
}) => {
  const { url } = await serve({
    "/": pageWith(
      `for (let n = 0; n < 1000; n++) tool("get.item" + n, "Gives item " + n + ".", { annotations, execute: () => ({ ok: true }) });`,
    ),
  });
  const { code, stdout } = await runAudit(folder, url, "--probe", "--max-tools", "4", "--out", ".");
  expect(code).toBe(0);
  expect(stdout.split("\n").length).toBeLessThan(60);
  expect(stdout).toContain("past --max-tools 4");
  const report = read(folder, "audit.json");
  expect([report.tools.length, report.tools.filter(({ calls }) => calls > 0).length]).toEqual([1000, 4]);
  expect(linesOf(report)).toContain("warning too-many-tools null");
});
