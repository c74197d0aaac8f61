import { styleText } from "node:util";
import { execa } from "execa";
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
export async function runCheck(
  { name, command }: Pick<Check, "name" | "command">,
  { live }: { live: boolean },
): Promise<Outcome> {
  console.log(styleText("dim", `… ${name}`));
  const { all, failed, signal, exitCode, shortMessage, durationMs } = await execa(process.execPath, command, {
    cwd: ROOT,
    reject: false,
    // If this process is ended, Playwright must hear the one signal at which it stops its servers.
    killSignal: "SIGINT",
    ...(live ? { stdio: "inherit" } : { stdin: "ignore", all: true }),
  });
  if (signal === "SIGINT" || exitCode === 130) process.exit(130);
  // A check that was killed, or never started, has not said why.
  const output = [all, exitCode === undefined && shortMessage].filter(Boolean).join("\n");
  if (output) console.log(`${styleText("bold", `\n▶ ${name}`)}\n${output}\n`);
  return { name, passed: !failed, seconds: Math.round(durationMs / 1000), output };
}
