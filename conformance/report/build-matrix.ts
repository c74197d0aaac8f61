import { readFileSync } from "node:fs";
import { COMMAND } from "../harness/installation.ts";
import type { Rule } from "../harness/rule.ts";
import { DRAFT_DATE, statementLine } from "../harness/statements.ts";
import { loadHelpers } from "../standalone/helpers.ts";
import { recipeOf } from "../standalone/recipe.ts";
import { TARGETS } from "../targets/index.ts";
import { browserName, engineOf } from "../targets/products.ts";
import { baselineOf } from "./baseline.ts";
import { causeOf } from "./expectations.ts";
import type { Cell, Matrix, MatrixColumn, Row } from "./matrix.ts";
import { KNOWN_UPSTREAM } from "./upstream.ts";
import type { Run } from "./wptreport.ts";

/** Native columns first, in the order of the targets, and newer builds before older ones. */
export function inReadingOrder(runs: Run[]): Run[] {
  const rank = ({ run_info }: Run): number => Object.keys(TARGETS).indexOf(run_info.target);
  const major = ({ run_info }: Run): number => Number.parseInt(run_info.browser_version);
  return runs.toSorted((left, right) => rank(left) - rank(right) || major(right) - major(left));
}

function columnOf({ run_info, time_start }: Run): MatrixColumn {
  return {
    label: run_info.label,
    browser: browserName(run_info),
    engine: engineOf(run_info.product),
    os: run_info.os,
    runtime: run_info.polyfill ?? "native",
    date: new Date(time_start).toISOString().slice(0, 10),
    rerun: run_info.rerun,
  };
}

function cellsOf({ run_info, results }: Run, expectations?: string): Map<string, Cell> {
  const baseline = baselineOf(run_info, expectations);
  const causes = baseline.isExact ? baseline.causes : [];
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

/** `expectations` is the file from --expectations, whose reasons explain the known failures. */
export async function buildMatrix(runs: Run[], rules: Rule[], expectations?: string): Promise<Matrix> {
  const columns = runs.map((run) => cellsOf(run, expectations));
  const shown = rules.filter(({ id }) => columns.some((cells) => cells.has(id)));
  const files: Matrix["files"] = {};
  for (const { file, absoluteFile } of shown)
    files[file] ??= readFileSync(absoluteFile, "utf8").replaceAll("\r\n", "\n");
  const rowOf = async (rule: Rule): Promise<Row> => ({
    id: rule.id,
    area: rule.area,
    title: rule.title,
    level: rule.level,
    generated: rule.generated ?? false,
    citation: rule.citation,
    statements: rule.covers.map(statementLine),
    expected: JSON.stringify(rule.expected),
    upstream: KNOWN_UPSTREAM[rule.id],
    recipe: await recipeOf(rule),
    file: rule.file,
    lines: linesOfCall(files[rule.file] ?? "", rule.line),
    cells: columns.map((cells) => cells.get(rule.id) ?? null),
  });
  const [helpers, rows] = await Promise.all([loadHelpers(), Promise.all(shown.map(rowOf))]);
  return { draftDate: DRAFT_DATE, command: COMMAND, helpers, columns: runs.map(columnOf), rows, files };
}
