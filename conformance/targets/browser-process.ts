import { once } from "node:events";
import { rmSync } from "node:fs";
import { mkdtemp } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { createInterface } from "node:readline";
import { sandboxAdvice } from "@webmcp-reference/find-chrome";
import { execa } from "execa";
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

/** Closing the browser ends every process that it started, and deletes the profile. */
export function startBrowser([command = "", ...parameters]: string[], profile: string): OpenBrowser {
  const folders = ["TMPDIR", "TEMP", "TMP", "XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"];
  const browser = execa(command, parameters, {
    env: Object.fromEntries(folders.map((name) => [name, profile])),
    stdin: "ignore",
    stdout: "ignore",
    buffer: false,
    reject: false,
    killDescendants: true,
    killSignal: "SIGKILL",
  });
  const child = browser.nodeChildProcess;
  let log = "";
  let closing = false;
  let fatalLine: string | undefined;
  createInterface(browser.stderr).on("line", (line) => {
    log = `${log}${line}\n`.slice(-LOG_TAIL);
    fatalLine ??= ifFatal(line);
  });
  // Not execa's promise, which also waits for the helper processes that share the log.
  const ended = once(child, "exit");

  function kill(): void {
    if (child.exitCode === null && child.signalCode === null) browser.kill();
  }
  const deleteProfile = (): void => rmSync(profile, { recursive: true, force: true, maxRetries: 10 });
  function onExit(): void {
    kill();
    // On Windows the line above only starts taskkill, and a running browser's files cannot be deleted.
    child.kill("SIGKILL");
    deleteProfile();
  }
  process.once("exit", onExit);

  const exited = ended.then(() =>
    Promise.reject(new Error(sandboxAdvice(`${fatalLine}\n${log}`, command) ?? `${command} exited:\n${log}`)),
  );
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
