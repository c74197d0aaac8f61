import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { connect } from "node:net";
import { stripVTControlCharacters } from "node:util";
import { expect, test } from "@playwright/test";
import { ROOT } from "@webmcp-reference/site-checks/config";
import { inWords, today } from "../src/calendar.ts";
import { TASKS } from "../src/tasks/index.ts";
import { mockProvider, USAGE } from "./mock-provider.ts";
import { following, taskNamed } from "./run.ts";

// In turn, since they share the suite's spare ports. A base of 4353 puts the desk and its database on them.
test.describe.configure({ mode: "default", timeout: 240_000 });
const PORT_BASE = 4353;
const PORTS = [PORT_BASE + 4, PORT_BASE + 6];
const KEY = "sk-invented-for-this-test";

function evals(args, env = {}) {
  const child = spawn(process.execPath, ["packages/evals/src/cli.ts", "--model", "mock", ...args], {
    cwd: ROOT,
    env: {
      ...process.env,
      FORCE_COLOR: undefined,
      WEBMCP_PORT_BASE: String(PORT_BASE),
      MODEL_API_KEY: KEY,
      ...env,
    },
  });
  let output = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (output += text));
  const ended = once(child, "close").then(([code]) => ({ code, output: stripVTControlCharacters(output) }));
  return Object.assign(ended, { child });
}

const isOpen = (port) => {
  const socket = connect(port, "127.0.0.1");
  return once(socket, "connect")
    .then(Boolean, () => false)
    .finally(() => socket.destroy());
};
const openPorts = async () => (await Promise.all(PORTS.map(isOpen))).filter(Boolean).length;

const taskOf = (seen) => TASKS.find(({ request }) => request === seen.request);
const solve = (seen) => following(taskOf(seen)?.solution ?? [])(seen);
const readReport = (file) => JSON.parse(readFileSync(file, "utf8"));

test("it scores a model on data of its own, and leaves out what the provider failed", async () => {
  const file = test.info().outputPath("new folder", "report.json");
  await using provider = await mockProvider((seen) => {
    const id = taskOf(seen)?.id;
    if (id === "forms-which-bike") return { status: 429, error: `Slow down, ${KEY}` };
    return id === "forms-all-sorted" ? { say: `Closed, with ${KEY}.` } : solve(seen);
  });
  const theirData = test.info().outputPath("their-data");
  const days = [inWords(today())];
  const { code, output } = await evals(
    ["--base-url", provider.url, "--report", file, "forms", "vague", "forms-reply"],
    {
      DATABASE_URL: `postgres://nobody@${new URL(provider.url).host}/theirs`,
      WEBMCP_DATA_DIR: theirData,
      TZ: "Pacific/Kiritimati",
    },
  );
  days.push(inWords(today()));

  expect(output).toMatch(/forms-reply +passed +2 +2,100 +90 +\d+\.\d\n/);
  expect(output).toMatch(/forms-which-bike +unscored.*\n +The provider failed.*rate limit/);
  expect(output).toMatch(/forms-all-sorted +failed +0 +700 +30 .*\n +Missing: closing/);
  expect(output).toContain("1 of 2 passed (50%). 1 could not be scored");
  expect(code).toBe(2);
  expect(readReport(file)).toMatchObject({
    model: "mock",
    byHand: false,
    totals: { passed: 1, failed: 1, unscored: 1, calls: 2, inputTokens: 4 * USAGE.prompt_tokens },
    tasks: [
      { id: "forms-reply", outcome: "passed" },
      { ending: { fault: "provider" } },
      { outcome: "failed" },
    ],
  });
  expect(output + readFileSync(file, "utf8")).not.toContain(KEY);

  const last = provider.requests.at(-1);
  expect(last).toMatchObject({ path: "/v1/chat/completions", authorization: `Bearer ${KEY}`, model: "mock" });
  expect(last.messages[0].content).toMatch(new RegExp(`Today is (${days.join("|")}) in America/Los_Angeles`));
  expect(existsSync(theirData)).toBe(false);
  expect(await openPorts()).toBe(0);
});

test("a key that stops working ends the run, and fails no task", async () => {
  let isRevoked = false;
  await using provider = await mockProvider((seen) => {
    isRevoked ||= taskOf(seen)?.id === "forms-reply";
    return isRevoked ? { status: 401, error: "Revoked" } : solve(seen);
  });
  const { code, output } = await evals(["--base-url", provider.url, "forms"]);
  expect(output).toContain("1 of 1 passed (100%). 11 could not be scored");
  expect(output).toMatch(/did not accept the key.*\n$/);
  expect(code).toBe(2);
});

test("Ctrl-C by hand stops the sites, and keeps the results so far", async () => {
  test.skip(process.platform === "win32", "Windows cannot send Ctrl-C to one process.");
  const file = test.info().outputPath("report.json");
  const reached = Promise.withResolvers();
  await using provider = await mockProvider((seen) => {
    if (seen.request !== taskNamed("forms-reply").request) return { say: "Done." };
    reached.resolve(seen);
    return new Promise(() => {});
  });
  const command = evals(["--base-url", provider.url, "--by-hand", "--report", file, "forms"]);
  const { tools } = await Promise.race([reached.promise, command]);
  expect(tools.map((tool) => tool.function.name)).toEqual(["snapshot", "click", "fill", "select"]);
  expect(await openPorts()).toBe(2);

  command.child.kill("SIGINT");
  expect(await command).toMatchObject({ code: 2, output: expect.stringMatching(/Stopped\.\n$/) });
  expect(readReport(file)).toMatchObject({ byHand: true, totals: { passed: 0, failed: 1, unscored: 11 } });
  expect(await openPorts()).toBe(0);
});

test("a wrong key, a closed port and a report that cannot be written each end it before a site starts", async () => {
  const provider = await mockProvider(() => ({ status: 401, error: `Incorrect key: ${KEY}` }));
  const address = ["--base-url", provider.url];
  const wrongKey = await evals(address);
  const folder = await evals([...address, "--report", ROOT]);
  await provider[Symbol.asyncDispose]();
  const closed = await evals(address);

  const only = (pattern) => ({
    code: 2,
    output: expect.stringMatching(new RegExp(`^(Trying .*\n)?.*${pattern}.*\n$`)),
  });
  expect(wrongKey).toEqual(only("did not accept the key.*Incorrect key: \\[key\\]"));
  expect(folder).toEqual(only("is a folder"));
  expect(closed).toEqual(only("could not be reached"));
});

test("a port that is taken is named", async () => {
  await using provider = await mockProvider(solve);
  const { code, output } = await evals(["--base-url", provider.url, "newspaper"], {
    // The suite's own sites are there.
    WEBMCP_PORT_BASE: process.env.WEBMCP_PORT_BASE,
  });
  expect(output).toMatch(/is taken, and newspaper needs it[^]*The sites stopped/);
  expect(code).toBe(2);
});
