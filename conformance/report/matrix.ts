// What the report's page is given. Both the suite and the page import this file, so it holds types only.
import type { Level } from "../harness/rule.ts";
import type { Status } from "../harness/verdict.ts";
import type { Helpers } from "../standalone/helpers.ts";
import type { Recipe } from "../standalone/repro-files.ts";
import type { EngineName } from "../targets/products.ts";
import type { UpstreamIssue } from "./upstream.ts";

export interface Cell {
  status: Status;
  message: string | null;
  actual?: string;
  blockedBy?: string;
  /** Why this result is expected, if it is a known failure. */
  reason?: string;
}

export interface Row {
  id: string;
  area: string;
  title: string;
  level: Level;
  generated: boolean;
  citation?: string;
  statements: string[];
  /** JSON text. Observed rules have none. */
  expected?: string;
  upstream?: UpstreamIssue;
  /** How to reproduce it, or why it needs the harness. */
  recipe: Recipe | string;
  file: string;
  lines: [first: number, last: number];
  /** One for each column; null where the rule did not run. */
  cells: (Cell | null)[];
}

export interface MatrixColumn {
  label: string;
  browser: string;
  engine: EngineName;
  os: string;
  runtime: string;
  date: string;
  rerun: string;
}

export interface Matrix {
  draftDate: string;
  /** What the person types to run the suite. */
  command: string;
  helpers: Helpers;
  columns: MatrixColumn[];
  rows: Row[];
  /** The text of each rule file, by its path. */
  files: Record<string, string>;
}
