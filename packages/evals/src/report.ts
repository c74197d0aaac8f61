import { styleText } from "node:util";
import { DEFENCES } from "@webmcp-reference/agent";
import type { TaskResult } from "./run-task.ts";
import type { Task } from "./task.ts";
import { TASKS } from "./tasks/index.ts";

type Cost = Pick<TaskResult, "calls" | "inputTokens" | "outputTokens" | "seconds">;

/** The costs are those of the scored tasks. */
export type Totals = Cost & Record<TaskResult["outcome"], number>;

export function totalsOf(results: TaskResult[]): Totals {
  const count = (outcome: TaskResult["outcome"]): number =>
    results.filter((one) => one.outcome === outcome).length;
  const sum = (field: keyof Cost): number =>
    results.reduce((total, one) => total + (one.outcome === "unscored" ? 0 : one[field]), 0);
  return {
    passed: count("passed"),
    failed: count("failed"),
    unscored: count("unscored"),
    calls: sum("calls"),
    inputTokens: sum("inputTokens"),
    outputTokens: sum("outputTokens"),
    seconds: Number(sum("seconds").toFixed(3)),
  };
}

const ID_WIDTH = Math.max(...TASKS.map(({ id }) => id.length));
const COLORS = { passed: "green", failed: "red", unscored: "yellow" } as const;

const row = (name: string, outcome: string, cells: string[]): string =>
  [name.padEnd(ID_WIDTH), outcome, ...cells.map((cell) => cell.padStart(10))].join("  ");

/** Some servers report no tokens, which is not the same as using none. */
const tokens = (count: number): string => (count > 0 ? count.toLocaleString("en") : "-");

const cellsOf = ({ calls, inputTokens, outputTokens, seconds }: Cost): string[] => [
  String(calls),
  tokens(inputTokens),
  tokens(outputTokens),
  seconds.toFixed(1),
];

export const HEADING = row("Task", "Outcome ", ["Calls", "Tokens in", "Tokens out", "Seconds"]);

export function sayResult(result: TaskResult): string {
  const { id, outcome, problems, ending, stoppedBy } = result;
  const notes = [
    ...(ending ? [`${ending.fault === "provider" ? "The provider failed. " : ""}${ending.message}`] : []),
    ...problems,
    ...(stoppedBy.length > 0
      ? [`Stopped by a defence: ${stoppedBy.map((name) => DEFENCES[name].title).join(", ")}`]
      : []),
  ];
  const head = row(id, styleText(COLORS[outcome], outcome.padEnd(8)), cellsOf(result));
  return [head, ...notes.map((note) => `    ${printable(note)}`)].join("\n");
}

/** A provider's or a model's words must not be able to steer the terminal. */
export const printable = (text: string): string => text.replaceAll(/\p{Cc}+/gu, " ");

export function sayTotals(totals: Totals): string {
  const { passed, failed, unscored } = totals;
  const scored = passed + failed;
  const rate = `${passed} of ${scored} passed (${Math.round((100 * passed) / scored)}%).`;
  const rest =
    unscored > 0 ? ` ${unscored} could not be scored, and ${unscored > 1 ? "are" : "is"} left out.` : "";
  if (scored === 0) return "No task could be scored.";
  return `${row("Total", "".padEnd(8), cellsOf(totals))}\n\n${rate}${rest}`;
}

export const sayTask = ({ id, kind, request }: Task): string =>
  `${id.padEnd(ID_WIDTH)}  ${kind.padEnd(9)}  ${request}`;
