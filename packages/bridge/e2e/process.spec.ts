import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { expect } from "@playwright/test";
import { freePort } from "@webmcp-reference/site-checks";
import { CLI, bridgeArgs, test } from "./client.ts";

async function run(args: string[], whenServing?: (child) => Promise<void>) {
  // Playwright sets FORCE_COLOR, and Node prints a warning if the user has set NO_COLOR.
  const child = spawn(process.execPath, args, { env: { ...process.env, FORCE_COLOR: undefined } });
  let stderr = "";
  child.stderr.on("data", (chunk) => (stderr += chunk));
  const ended = Promise.all([text(child.stdout), once(child, "close")]);
  if (whenServing) {
    await expect.poll(() => stderr, { intervals: [100] }).toContain("Serving");
    await whenServing(child);
  }
  const [stdout, [code]] = await ended;
  return { code, stdout, stderr };
}

test("a mistake gives one line on stderr and nothing on stdout @once", async () => {
  const stopped = `http://127.0.0.1:${await freePort()}`;
  for (const [args, complaint] of [
    [[CLI], /Give one URL/],
    [[CLI, stopped, "--wait", "soon"], /--wait takes a number of seconds/],
    [[CLI, stopped, "--browser", "no-such-browser"], /no browser at .*no-such-browser/],
    [bridgeArgs(stopped), /Is the site running/],
  ] as const) {
    const { code, stdout, stderr } = await run([...args]);
    expect({ code, stdout, lines: stderr.trim().split("\n") }).toEqual({
      code: 1,
      stdout: "",
      lines: [expect.stringMatching(complaint)],
    });
  }
});

test("the browser closes when the client goes away @once", async ({ baseURL }) => {
  const port = await freePort();
  const reachBrowser = () => fetch(`http://127.0.0.1:${port}/json/version`);
  const { code } = await run(
    [...bridgeArgs(baseURL!), `--browser-arg=--remote-debugging-port=${port}`],
    async (child) => {
      expect((await reachBrowser()).ok).toBe(true);
      child.stdin.end();
    },
  );
  expect(code).toBe(0);
  await expect(reachBrowser()).rejects.toThrow();
});

test("a process that is only asked for its protocol starts no browser @once", async () => {
  // With this browser, an attempt to start it ends in an error.
  const child = spawn(process.execPath, [CLI, "localhost", "--browser", "no-such-browser"]);
  const _meta = {
    "io.modelcontextprotocol/protocolVersion": "2026-07-28",
    "io.modelcontextprotocol/clientCapabilities": {},
  };
  child.stdin.write(
    `${JSON.stringify({ jsonrpc: "2.0", id: 1, method: "server/discover", params: { _meta } })}\n`,
  );
  const closed = once(child, "close");
  const [reply] = await once(child.stdout, "data");
  child.stdin.end();
  expect(JSON.parse(reply).result.supportedVersions).toContain("2026-07-28");
  expect(await closed).toEqual([0, null]);
});
