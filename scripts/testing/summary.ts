import { styleText } from "node:util";
import type { Outcome } from "./run-check.ts";

/** Enough for a test runner's last error and its list of failed tests. */
const REPEATED_LINES = 40;

function repeatEnding({ name, output }: Outcome): string[] {
  const lines = output.split("\n").filter((line) => line.trim());
  return [styleText("red", `▶ The end of ${name}`), ...lines.slice(-REPEATED_LINES), ""];
}

const row = ({ name, passed, seconds }: Outcome): string =>
  `${passed ? styleText("green", "✓") : styleText("red", "✗")} ${name.padEnd(32)} ${seconds} s`;

/** Repeats how each failed check ended, because by now that has scrolled away or been cut from a log. */
export function summarize(outcomes: Outcome[]): string {
  const failed = outcomes.filter(({ passed }) => !passed);
  return [
    ...failed.filter(({ output }) => output).flatMap(repeatEnding),
    ...outcomes.map(row),
    "",
    `Checks: ${outcomes.length - failed.length} passed, ${failed.length} failed`,
  ].join("\n");
}
