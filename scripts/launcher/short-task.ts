import { execaSync } from "execa";
import type { Command } from "./processes.ts";

// A build or a migration is over before V8's slowest compiler, or collecting a small heap, repays the core that it
// takes from the task beside it. Without them, a site's build needs a seventh less processor time.
const FLAGS = ["--max-opt=2", "--initial-old-space-size=1024"];

/** The flags that suit this Node. Without Maglev, the second compiler, they would leave code unoptimised. */
export function flagsForShortTasks(node: string): string[] {
  // V8's flags are no stable interface, and Node refuses to start with one that it does not know.
  const probe = [...FLAGS, "--print", "String(process.config.variables.v8_enable_maglev)"];
  return execaSync(node, probe, { reject: false }).stdout === "1" ? FLAGS : [];
}

let flags: string[] | undefined;

/** For a command that ends within a minute or so. Servers keep Node's defaults. */
export function asShortTask(command: Command): Command {
  const [program, ...args] = command.argv;
  if (program !== process.execPath) return command;
  flags ??= flagsForShortTasks(program);
  return { ...command, argv: [program, ...flags, ...args] };
}
