import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { stripVTControlCharacters } from "node:util";
import { execa } from "execa";
import { ROOT } from "../launcher/settings.ts";
import { liveProcesses } from "./live-processes.ts";

export { liveProcesses };

export interface Stack {
  portBase: number;
  dataDir: string;
  env?: Record<string, string>;
}

export interface Launcher extends AsyncDisposable {
  pid: number;
  exitCode: Promise<number | null>;
  output: () => string;
  /** Resolves once the output matches, and rejects if the launcher ends first. */
  printed: (pattern: RegExp) => Promise<void>;
  /** The newest process that the launcher started under this name. */
  pidOf: (name: string) => number;
  /** Every process below the launcher. */
  descendants: () => number[];
  databaseUrl: (service: string) => string;
}

/** Runs a launcher script as `npm start` does, on ports and data of its own. */
export function runLauncher(stack: Stack, args: string[], script = "scripts/start.ts"): Launcher {
  const env = { WEBMCP_PORT_BASE: String(stack.portBase), WEBMCP_DATA_DIR: stack.dataDir, ...stack.env };
  const child = execa(process.execPath, [script, ...args], {
    cwd: ROOT,
    // Playwright sets FORCE_COLOR, and Node prints a warning if the user has set NO_COLOR.
    env: {
      FORCE_COLOR: undefined,
      DATABASE_URL: "",
      MEDUSA_BACKEND_URL: "",
      REDIS_URL: "",
      ...env,
    },
    buffer: false,
    reject: false,
    // Windows has no signal that would let the launcher stop its servers itself.
    killDescendants: true,
  });
  let raw = "";
  let hasEnded = false;
  for (const stream of [child.stdout, child.stderr])
    stream.setEncoding("utf8").on("data", (text) => (raw += text));
  const output = (): string => stripVTControlCharacters(raw);
  const exitCode = child.then((result) => ((hasEnded = true), result.exitCode ?? null));
  const pid = child.pid ?? Number.NaN;

  return {
    pid,
    exitCode,
    output,
    async printed(pattern) {
      while (!pattern.test(output())) {
        if (hasEnded) throw new Error(`The launcher ended without printing ${pattern}:\n${output()}`);
        await sleep(20);
      }
    },
    pidOf: (name) => Number([...output().matchAll(new RegExp(`${name} \\(process (\\d+)`, "g"))].at(-1)?.[1]),
    descendants: () => descendantsOf(pid, liveProcesses()),
    databaseUrl: (service) =>
      JSON.parse(readFileSync(join(stack.dataDir, "stack.json"), "utf8"))[service].env.DATABASE_URL,
    async [Symbol.asyncDispose]() {
      child.kill("SIGINT");
      await exitCode;
    },
  };
}

/** The ports and data that this suite's Playwright config chose, and that `siteUrl` and `siteEnv` read. */
export function suiteStack(env?: Stack["env"]): Stack {
  return { portBase: Number(process.env.WEBMCP_PORT_BASE), dataDir: process.env.WEBMCP_DATA_DIR ?? "", env };
}

export async function startLauncher(stack: Stack, args: string[], script?: string): Promise<Launcher> {
  const launcher = runLauncher(stack, args, script);
  await launcher.printed(/Ready in/);
  return launcher;
}

function descendantsOf(ancestor: number, parents: Map<number, number>): number[] {
  const children = [...parents].filter(([, parent]) => parent === ancestor).map(([pid]) => pid);
  return children.flatMap((pid) => [pid, ...descendantsOf(pid, parents)]);
}
