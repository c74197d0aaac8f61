import { spawn } from "node:child_process";
import { once } from "node:events";
import { styleText } from "node:util";
import { ROOT } from "../launcher/settings.ts";
import type { Check } from "./checks.ts";

export interface Outcome {
  name: string;
  passed: boolean;
  seconds: number;
  /** Empty for a check that printed live. */
  output: string;
}

/** Unless `live`, the output is held back until the end, so that two checks do not mix theirs. */
export async function runCheck({ name, command }: Check, { live }: { live: boolean }): Promise<Outcome> {
  console.log(styleText("dim", `… ${name}`));
  const started = performance.now();
  const child = spawn(process.execPath, command, {
    cwd: ROOT,
    stdio: live ? "inherit" : ["ignore", "pipe", "pipe"],
  });
  const held: Buffer[] = [];
  for (const stream of [child.stdout, child.stderr]) stream?.on("data", (chunk: Buffer) => held.push(chunk));

  const [status, signal] = await once(child, "close");
  if (signal === "SIGINT" || status === 130) process.exit(130);
  const output = Buffer.concat(held).toString();
  if (output) console.log(`${styleText("bold", `\n▶ ${name}`)}\n${output}`);
  return { name, passed: status === 0, seconds: Math.round((performance.now() - started) / 1000), output };
}
