// How results are named, counted and filtered. Nothing here touches the document.
import type { Status } from "../../harness/verdict.ts";
import type { Cell, Row } from "../matrix.ts";

export type Tone = "pass" | "fail" | "crash" | "muted" | "observed";

const LOOKS: Record<Status, [word: string, tone: Tone]> = {
  PASS: ["Pass", "pass"],
  FAIL: ["Fail", "fail"],
  TIMEOUT: ["Hang", "crash"],
  CRASH: ["Crash", "crash"],
  ERROR: ["Error", "crash"],
  PRECONDITION_FAILED: ["Not met", "muted"],
  SKIP: ["Skipped", "muted"],
  OK: ["Seen", "observed"],
};

export function lookOf(cell: Cell, row: Row): [word: string, tone: Tone] {
  if (cell.blockedBy) return ["Blocked", "muted"];
  if (cell.status !== "OK") return LOOKS[cell.status];
  const values = [...new Set(row.cells.flatMap((one) => (one?.status === "OK" ? [one.actual] : [])))];
  return [`Seen ${String.fromCharCode(65 + values.indexOf(cell.actual))}`, "observed"];
}

export interface Score {
  passed: number;
  graded: number;
}

export function scoreOf(rows: Row[], column: number): Score {
  const statuses = rows
    .filter(({ level }) => level !== "observed")
    .flatMap(({ cells }) => cells[column]?.status ?? [])
    .filter((status) => status !== "SKIP");
  return { passed: statuses.filter((status) => status === "PASS").length, graded: statuses.length };
}

export interface Filters {
  text: string;
  area: string;
  level: string;
  /** The column that must have failed. */
  failing: number | undefined;
  /** The column that must have passed. */
  passing: number | undefined;
  /** Only rules that crash the failing column or, without one, any column that is shown. */
  crashes: boolean;
  differences: boolean;
  columns: number[];
}

/** A column that was never asked, because it was skipped or blocked, disagrees with nobody. */
function differs({ cells }: Row, columns: number[]): boolean {
  const answers = columns
    .flatMap((column) => cells[column] ?? [])
    .filter(({ status }) => status !== "SKIP" && status !== "PRECONDITION_FAILED")
    .map(({ status, actual }) => (status === "OK" ? actual : status));
  return new Set(answers).size > 1;
}

function failsIn(row: Row, column: number): boolean {
  const cell = row.cells[column];
  return cell ? ["fail", "crash"].includes(lookOf(cell, row)[1]) : false;
}

export function matches(row: Row, filters: Filters): boolean {
  const { text, area, level, failing, passing, crashes, differences, columns } = filters;
  const said = columns.flatMap((column) => [row.cells[column]?.message, row.cells[column]?.reason]);
  const haystack = [row.id, row.title, ...row.statements, row.upstream?.note, ...said]
    .join(" ")
    .toLowerCase();
  const crashesIn = (column: number): boolean => row.cells[column]?.status === "CRASH";
  return (
    text
      .toLowerCase()
      .split(/\s+/)
      .every((word) => haystack.includes(word)) &&
    (!area || row.area === area) &&
    (!level || row.level === level) &&
    (failing === undefined || failsIn(row, failing)) &&
    (passing === undefined || row.cells[passing]?.status === "PASS") &&
    (!crashes || (failing === undefined ? columns : [failing]).some(crashesIn)) &&
    (!differences || differs(row, columns))
  );
}
