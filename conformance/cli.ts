import { accept } from "./commands/accept.ts";
import { compare } from "./commands/compare.ts";
import { coverage } from "./commands/coverage.ts";
import { exportTests } from "./commands/export.ts";
import { faults } from "./commands/faults.ts";
import { HELP } from "./commands/help.ts";
import { type Options, parseCommandLine, refuseOtherOptions, RUN_OPTIONS } from "./commands/options.ts";
import { report } from "./commands/report.ts";
import { repro } from "./commands/repro.ts";
import { run } from "./commands/run.ts";
import { wpt } from "./commands/wpt.ts";
import { UsageError } from "./harness/errors.ts";

interface Command {
  takes: (keyof Options)[];
  /** Gives the exit code. */
  start(options: Options, operands: string[]): Promise<number>;
}

const BROWSER_OPTIONS = [
  "target",
  "browser",
  "browser-arg",
  "polyfill",
  "timeout-multiplier",
  "out",
] as const;

const COMMANDS = new Map<string, Command>([
  ["run", { takes: RUN_OPTIONS, start: run }],
  ["accept", { takes: ["expectations", "rules"], start: accept }],
  ["export", { takes: ["area", "rule", "rules"], start: exportTests }],
  ["repro", { takes: [...BROWSER_OPTIONS, "rules"], start: repro }],
  ["wpt", { takes: [...BROWSER_OPTIONS, "label", "workers", "verbose"], start: wpt }],
  ["report", { takes: ["out", "rules"], start: report }],
  ["compare", { takes: [], start: compare }],
  ["faults", { takes: ["all-rules", "browser", "workers", "timeout-multiplier", "update"], start: faults }],
  ["coverage", { takes: ["update"], start: coverage }],
]);

async function main(args: string[]): Promise<number> {
  const { values: options, positionals } = parseCommandLine(args);
  if (options.help) {
    console.log(HELP);
    return 0;
  }
  const [name = "run", ...operands] = positionals;
  const command = COMMANDS.get(name);
  if (!command) {
    throw new UsageError(`There is no command "${name}". Commands: ${[...COMMANDS.keys()].join(", ")}.`);
  }
  refuseOtherOptions(name, options, command.takes);
  return command.start(options, operands);
}

try {
  process.exitCode = await main(process.argv.slice(2));
} catch (error) {
  if (!(error instanceof UsageError)) throw error;
  console.error(error.message);
  // Work that was cut short may still hold a timer.
  process.stdout.write("", () => process.exit(2));
}
