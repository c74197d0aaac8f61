import { readFileSync } from "node:fs";
import path from "node:path";
import { SUITE_DIR } from "../harness/load-rules.ts";
import type { Rule } from "../harness/rule.ts";
import { DRAFT_DATE, STATEMENTS } from "../harness/statements.ts";
import { TARGETS } from "../targets/index.ts";
import { expectationsFile } from "./baseline.ts";
import { causeOf, readCauses } from "./expectations.ts";
import type { Cell, Matrix, MatrixColumn, Row } from "./matrix.ts";
import type { Run } from "./wptreport.ts";

/** Native columns first, in the order of the targets, and newer builds before older ones. */
function inReadingOrder(runs: Run[]): Run[] {
  const rank = ({ run_info }: Run): number => Object.keys(TARGETS).indexOf(run_info.target);
  const major = ({ run_info }: Run): number => Number.parseInt(run_info.browser_version);
  return runs.toSorted((left, right) => rank(left) - rank(right) || major(right) - major(left));
}

function columnOf({ run_info, time_start }: Run): MatrixColumn {
  return {
    label: run_info.label,
    browser: `${run_info.product} ${run_info.browser_version}`.trim(),
    runtime: run_info.polyfill ?? "native",
    date: new Date(time_start).toISOString().slice(0, 10),
    rerun: run_info.rerun,
  };
}

function cellsOf({ run_info, results }: Run): Map<string, Cell> {
  const causes = readCauses(expectationsFile(run_info)) ?? [];
  return new Map(
    results.map(({ test, status, message, actual, blocked_by }) => {
      const cause = causeOf(causes, test);
      const reason = cause?.rules[test] === status ? cause.reason : undefined;
      return [test, { status, message, actual, blockedBy: blocked_by, reason }];
    }),
  );
}

/** The lines of the call that starts at `first`. Rule files are formatted, so indentation finds its end. */
export function linesOfCall(source: string, first: number): Row["lines"] {
  const lines = source.split(/\r?\n/).slice(first - 1);
  const indent = lines[0]?.search(/\S/) ?? 0;
  const end = lines.findIndex((line) => line.search(/\S/) === indent && /\)[,;]?$/.test(line));
  return [first, first + Math.max(end, 0)];
}

export function buildMatrix(unordered: Run[], rules: Rule[]): Matrix {
  const runs = inReadingOrder(unordered);
  const columns = runs.map(cellsOf);
  const shown = rules.filter(({ id }) => columns.some((cells) => cells.has(id)));
  const files = Object.fromEntries(
    [...new Set(shown.map(({ file }) => file))].map((file) => [
      file,
      readFileSync(path.join(SUITE_DIR, file), "utf8"),
    ]),
  );
  const rows = shown.map(({ id, area, title, level, generated = false, citation, file, ...rule }): Row => ({
    id,
    area,
    title,
    level,
    generated,
    citation,
    statements: rule.covers.map((statement) => `${statement}: ${STATEMENTS[statement][1]}`),
    expected: JSON.stringify(rule.expected),
    file,
    lines: linesOfCall(files[file] ?? "", rule.line),
    cells: columns.map((cells) => cells.get(id) ?? null),
  }));
  return { draftDate: DRAFT_DATE, columns: runs.map(columnOf), rows, files };
}
