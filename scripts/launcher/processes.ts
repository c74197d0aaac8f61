import { spawn, type ChildProcess } from "node:child_process";
import { chmodSync, closeSync, mkdirSync, openSync, readFileSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { Problem } from "./progress.ts";
import { DATA_DIR, ROOT } from "./settings.ts";
import { signalGroup } from "./signal-group.ts";

export interface Command {
  /** The program, then its arguments. */
  argv: [string, ...string[]];
  /** Relative to the project's root. */
  cwd?: string;
  env?: Record<string, string>;
  user?: { uid: number; gid: number };
}

export interface Child {
  pid: number | undefined;
  /** Resolves with null after a clean exit, or else with a problem that names the process and shows its log. */
  ended: Promise<Problem | null>;
}

const LOGS_DIR = join(DATA_DIR, "logs");
const LOG_LINES_SHOWN = 25;
const GRACE_MS = 4000;

const running = new Map<ChildProcess, Promise<unknown>>();
let watchdog: ChildProcess | undefined;
let stopping = false;

export const isStopping = (): boolean => stopping;

function tellWatchdog(line: string): void {
  watchdog ??= spawn(process.execPath, [join(import.meta.dirname, "watchdog.ts")], {
    detached: true,
    stdio: ["pipe", "ignore", "ignore"],
  });
  watchdog.stdin?.write(`${line}\n`);
}

/** The modes are set afterwards, because the ones given at creation leave an existing file as it is. */
function openPrivateLog(file: string): number {
  mkdirSync(LOGS_DIR, { recursive: true });
  chmodSync(LOGS_DIR, 0o700);
  const log = openSync(file, "w");
  chmodSync(file, 0o600);
  return log;
}

/** Starts a process in a group of its own, with its output in the log called `name`. */
export function launch(name: string, { argv: [program, ...args], cwd = ".", env, user }: Command): Child {
  if (stopping) throw new Problem("Stopped.");
  const logFile = join(LOGS_DIR, `${name}.log`);
  const log = openPrivateLog(logFile);
  const child = spawn(program, args, {
    ...user,
    cwd: resolve(ROOT, cwd),
    env: { ...process.env, ...env },
    detached: true,
    stdio: ["ignore", log, log],
  });
  closeSync(log);
  const { pid } = child;
  if (pid) tellWatchdog(`+${pid}`);

  const ended = new Promise<Problem | null>((settle) => {
    child.once("error", (error) => settle(new Problem(`${name} could not start: ${error.message}`)));
    child.once("exit", (code, signal) => {
      if (pid) {
        signalGroup(pid, "SIGKILL");
        tellWatchdog(`-${pid}`);
      }
      if (code === 0) return settle(null);
      const tail = readFileSync(logFile, "utf8").trimEnd().split("\n").slice(-LOG_LINES_SHOWN).join("\n    ");
      const how = signal ? `was killed by ${signal}` : `exited with code ${code}`;
      settle(new Problem(`${name} ${how}. The end of ${relative(ROOT, logFile)}:\n    ${tail}`));
    });
  }).finally(() => running.delete(child));
  running.set(child, ended);
  return { pid, ended };
}

export async function runToEnd(name: string, command: Command): Promise<void> {
  const problem = await launch(name, command).ended;
  if (problem) throw problem;
}

/** SIGINT, because PostgreSQL answers SIGTERM by waiting for every client to leave. */
export async function stopAll(): Promise<void> {
  stopping = true;
  const signalAll = (signal: NodeJS.Signals): void => {
    for (const { pid } of running.keys()) if (pid) signalGroup(pid, signal);
  };
  signalAll("SIGINT");
  const force = setTimeout(() => signalAll("SIGKILL"), GRACE_MS);
  await Promise.all(running.values());
  clearTimeout(force);
}
