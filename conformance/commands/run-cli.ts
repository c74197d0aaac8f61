// Runs the command as a person does, for the suite's own tests.
import { writeFileSync } from "node:fs";
import path from "node:path";
import { execa, type Subprocess } from "execa";
import { SUITE_DIR } from "../harness/load-rules.ts";
import { scratchFolder } from "../report/samples.ts";
import { readRuns } from "../report/wptreport.ts";

interface How {
  onOutput?: (text: string, child: Pick<Subprocess, "kill">) => void;
  env?: NodeJS.ProcessEnv;
  suite?: string;
}

export async function conformance(
  args: string[],
  { onOutput, env, suite = SUITE_DIR }: How = {},
): Promise<{ code: number | undefined; output: string }> {
  const child = execa(process.execPath, [path.join(suite, "cli.ts"), ...args], {
    env,
    extendEnv: !env,
    all: true,
    reject: false,
    stripFinalNewline: false,
  });
  child.all.on("data", (chunk: Buffer) => onOutput?.(chunk.toString(), child));
  const { exitCode, all } = await child;
  return { code: exitCode, output: all };
}

export function scriptFile(source: string): string {
  const file = path.join(scratchFolder(), "runtime.js");
  writeFileSync(file, source);
  return file;
}

export const statusesIn = (...folders: string[]): Record<string, string> =>
  Object.fromEntries(
    readRuns(folders).flatMap(({ results }) => results.map(({ test, status }) => [test, status])),
  );
