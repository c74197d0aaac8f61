// Runs the command as a person does, for the suite's own tests.
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import path from "node:path";
import { SUITE_DIR } from "../harness/load-rules.ts";
import { scratchFolder } from "../report/samples.ts";
import { readRuns } from "../report/wptreport.ts";

interface How {
  onOutput?: (text: string, child: ChildProcess) => void;
  env?: NodeJS.ProcessEnv;
  suite?: string;
}

export async function conformance(
  args: string[],
  { onOutput, env, suite = SUITE_DIR }: How = {},
): Promise<{ code: number; output: string }> {
  const child = spawn(process.execPath, [path.join(suite, "cli.ts"), ...args], { env });
  let output = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream.on("data", (chunk: Buffer) => {
      output += chunk.toString();
      onOutput?.(chunk.toString(), child);
    });
  }
  const [code] = await once(child, "close");
  return { code, output };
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
