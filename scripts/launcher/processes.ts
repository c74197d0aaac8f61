import { chmodSync, closeSync, mkdirSync, openSync, readFileSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { execa, type Result } from "execa";
import { Problem } from "./progress.ts";
import { DATA_DIR, ROOT } from "./settings.ts";
import type { Watched } from "./stop-orphans.ts";

export interface Command {
  /** The program, then its arguments. */
  argv: [string, ...string[]];
  /** Relative to the project's root. */
  cwd?: string;
  env?: Record<string, string>;
  user?: { uid: number; gid: number };
  /** The time after which it is stopped, and has failed. */
  timeoutMs?: number;
  /** A program that stops it cleanly, where a signal cannot. */
  stop?: [string, ...string[]];
}

export interface Child {
  pid: number | undefined;
  /** Resolves with null after a clean exit, or else with a problem that names the process and shows its log. */
  ended: Promise<Problem | null>;
}

const LOGS_DIR = join(DATA_DIR, "logs");
const LOG_LINES_SHOWN = 25;
const GRACE_MS = 4000;

/** How to stop each process that is running. */
const running = new Set<() => Promise<unknown>>();
let tellWatchdog: ((watched: Watched) => void) | undefined;
let stopping = false;

export const isStopping = (): boolean => stopping;

function startWatchdog(): (watched: Watched) => void {
  const script = join(import.meta.dirname, "watchdog.ts");
  const { stdin } = execa(process.execPath, [script], {
    detached: true,
    stdio: ["pipe", "ignore", "ignore"],
    reject: false,
  });
  return (watched) => stdin.write(`${JSON.stringify(watched)}\n`);
}

/** The modes are set afterwards, because the ones given at creation leave an existing file as it is. */
function openPrivateLog(file: string): number {
  mkdirSync(LOGS_DIR, { recursive: true });
  chmodSync(LOGS_DIR, 0o700);
  const log = openSync(file, "w");
  chmodSync(file, 0o600);
  return log;
}

function howItFailed({ timedOut, durationMs, signal, exitCode, originalMessage }: Result): string {
  if (timedOut) return `was stopped after ${Math.round(durationMs / 1000)} s, which is past its time limit`;
  if (signal) return `was killed by ${signal}`;
  return exitCode === undefined ? `could not start (${originalMessage})` : `exited with code ${exitCode}`;
}

function endOf(logFile: string): string {
  const lines = readFileSync(logFile, "utf8").split(/\r?\n/).filter(Boolean).slice(-LOG_LINES_SHOWN);
  return lines.length > 0 ? [` The end of ${relative(ROOT, logFile)}:`, ...lines].join("\n    ") : "";
}

/** Starts a process with its output in the log called `name`. What it starts in turn ends with it. */
export function launch(name: string, command: Command): Child {
  if (stopping) throw new Problem("Stopped.");
  const {
    argv: [program, ...args],
    cwd = ".",
    env,
    user,
    timeoutMs,
    stop,
  } = command;
  const logFile = join(LOGS_DIR, `${name}.log`);
  const log = openPrivateLog(logFile);
  const child = execa(program, args, {
    ...user,
    cwd: resolve(ROOT, cwd),
    env,
    // Its types list descriptors up to 9 only, though it takes any.
    stdio: ["ignore", log as 3, log as 3],
    timeout: timeoutMs,
    killDescendants: true,
    // PostgreSQL answers SIGTERM by waiting for every client to leave.
    killSignal: "SIGINT",
    forceKillAfterDelay: GRACE_MS,
    cleanup: false,
    reject: false,
  });
  closeSync(log);
  const { pid } = child;
  tellWatchdog ??= startWatchdog();
  if (pid) tellWatchdog({ pid, stop, isRunning: true });

  const ended = child.then((result) => {
    running.delete(end);
    child.kill("SIGKILL");
    if (pid) tellWatchdog?.({ pid, isRunning: false });
    if (!result.failed) return null;
    const problem = new Problem(`${name} ${howItFailed(result)}.${endOf(logFile)}`);
    // On Windows, a process that was stopped has an exit code too.
    return Object.assign(problem, { exitCode: stopping ? undefined : result.exitCode });
  });
  async function end(): Promise<unknown> {
    if (stop) await execa(stop[0], stop.slice(1), { ...user, timeout: GRACE_MS, reject: false });
    child.kill();
    return ended;
  }
  running.add(end);
  return { pid, ended };
}

export async function runToEnd(name: string, command: Command): Promise<void> {
  const problem = await launch(name, command).ended;
  if (problem) throw problem;
}

export async function stopAll(): Promise<void> {
  stopping = true;
  await Promise.all([...running].map((end) => end()));
}
