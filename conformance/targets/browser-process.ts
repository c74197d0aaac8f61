import { spawn } from "node:child_process";
import { once } from "node:events";
import { rmSync } from "node:fs";
import { mkdtemp } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { createInterface } from "node:readline";
import type { OpenBrowser } from "../harness/tab.ts";

export const STARTUP_MS = 90_000;
const LOG_TAIL = 2000;
const FATAL = /FATAL|bad IPC message|Received signal|MOZ_CRASH|Assertion failure|ASSERTION FAILED|Sanitizer:/;

/** A line of the log if it tells of a crash, without its process ids and time. */
function ifFatal(line: string): string | undefined {
  return FATAL.test(line) ? line.replace(/^\[[\d:/.]+/, "[").trim() : undefined;
}

export function newProfile(): Promise<string> {
  return mkdtemp(path.join(tmpdir(), "webmcp-conformance-"));
}

/** Starts a browser in a process group of its own. Closing it ends the group and deletes the profile. */
export function startBrowser([command = "", ...parameters]: string[], profile: string): OpenBrowser {
  const grouped = process.platform !== "win32";
  const child = spawn(command, parameters, {
    detached: grouped,
    stdio: ["ignore", "ignore", "pipe"],
    env: {
      ...process.env,
      TMPDIR: profile,
      XDG_CACHE_HOME: profile,
      XDG_CONFIG_HOME: profile,
      XDG_DATA_HOME: profile,
    },
  });
  let log = "";
  let closing = false;
  let fatalLine: string | undefined;
  createInterface(child.stderr).on("line", (line) => {
    log = `${log}${line}\n`.slice(-LOG_TAIL);
    fatalLine ??= ifFatal(line);
  });
  const ended = once(child, "exit");

  function kill(): void {
    if (child.pid === undefined || child.exitCode !== null || child.signalCode !== null) return;
    process.kill(grouped ? -child.pid : child.pid, "SIGKILL");
  }
  const deleteProfile = (): void => rmSync(profile, { recursive: true, force: true, maxRetries: 10 });
  function onExit(): void {
    kill();
    deleteProfile();
  }
  process.once("exit", onExit);

  const exited = ended.then(() => Promise.reject(new Error(`${command} exited:\n${log}`)));
  // Nothing listens when we close the browser ourselves.
  void Promise.allSettled([exited]);
  return {
    exited,
    lastWords: () => fatalLine ?? (child.signalCode && !closing ? `ended by ${child.signalCode}` : undefined),
    async close() {
      process.off("exit", onExit);
      closing = child.exitCode === null && child.signalCode === null;
      kill();
      await Promise.allSettled([ended]);
      deleteProfile();
    },
  };
}
