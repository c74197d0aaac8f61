import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test, vi } from "vitest";
import { hasGone, isRunning, passOn } from "./parent.mjs";
import { stopOrphans } from "./stop-orphans.ts";

const folder = mkdtempSync(join(tmpdir(), "webmcp é "));
vi.stubEnv("WEBMCP_DATA_DIR", folder);
const { launch, runToEnd, stopAll } = await import("./processes.ts");
afterAll(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));

const script = (source, ...args) => [process.execPath, "-e", source, ...args];
const FOREVER = "setInterval(() => {}, 1000)";
const writes = (name) => script("fs.writeFileSync(process.argv[1], '')", join(folder, name));

test("npm starts by its name, and an argument with spaces and quotes arrives whole", async () => {
  const value = `a "b" é & c`;
  await runToEnd("npm", { argv: ["npm", "config", "get", "message", `--message=${value}`] });
  expect(readFileSync(join(folder, "logs/npm.log"), "utf8")).toContain(value);
});

test("a failure says how it came about", async () => {
  await expect(runToEnd("a", { argv: script("console.log('why'); process.exit(3)") })).rejects.toThrow(
    /^a exited with code 3\. The end of .*a\.log:\n +why$/,
  );
  await expect(runToEnd("b", { argv: script(FOREVER), timeoutMs: 200 })).rejects.toThrow(/b .* time limit/);
  await expect(runToEnd("c", { argv: [join(folder, "missing.exe")] })).rejects.toThrow(/c could not start/);
});

test("on Windows a parent has gone when its id has, and elsewhere when there is a new one", () => {
  const { pid: ended } = spawnSync(process.execPath, ["-e", ""]);
  expect([process.pid, ended].map((pid) => hasGone(pid, "win32"))).toEqual([false, true]);
  expect([process.ppid, process.pid].map((pid) => hasGone(pid, "darwin"))).toEqual([false, true]);
});

test("a signal is passed on, except on Windows, where that would kill", () => {
  const sentOn = (platform) => {
    const kill = vi.fn();
    passOn("SIGINT", { kill }, platform);
    return kill.mock.calls;
  };
  expect(["linux", "darwin", "win32"].map(sentOn)).toEqual([[["SIGINT"]], [["SIGINT"]], []]);
});

test("on Windows an orphan is stopped by its own command, and its id is left alone", async ({
  onTestFinished,
}) => {
  const stranger = spawn(process.execPath, ["-e", FOREVER], { detached: true });
  onTestFinished(() => void stranger.kill());
  await stopOrphans([{ pid: stranger.pid, isRunning: true, stop: writes("orphan") }], "win32");
  expect(existsSync(join(folder, "orphan"))).toBe(true);
  expect(isRunning(stranger.pid)).toBe(true);
});

test.skipIf(process.platform === "win32")("with process groups an orphan is signalled", async () => {
  const orphan = spawn(process.execPath, ["-e", FOREVER], { detached: true });
  const ended = once(orphan, "exit");
  await stopOrphans([{ pid: orphan.pid, isRunning: true }], "darwin");
  expect(await ended).toEqual([null, "SIGINT"]);
});

test("stopping runs a process's own command, and ends what the process started", async () => {
  const parent = `console.log(child_process.spawn(process.execPath, ["-e", "${FOREVER}"]).pid + "")`;
  const { pid } = launch("tree", { argv: script(parent), stop: writes("asked") });
  const grandchild = () => Number(readFileSync(join(folder, "logs/tree.log"), "utf8"));
  await expect.poll(grandchild, { timeout: 20_000 }).toBeGreaterThan(0);
  await stopAll();
  expect(existsSync(join(folder, "asked"))).toBe(true);
  await expect.poll(() => [pid, grandchild()].filter(isRunning), { timeout: 20_000 }).toEqual([]);
});
