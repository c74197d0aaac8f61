import type { Matrix, Row } from "../matrix.ts";
import { upstreamOf } from "./detail.ts";
import { element } from "./dom.ts";
import { lookOf, scoreOf } from "./reading.ts";

function head(matrix: Matrix, columns: number[], corner: string): HTMLElement {
  const headings = columns
    .flatMap((index) => matrix.columns[index] ?? [])
    .map(({ label, browser, runtime, date }) =>
      element(
        "th",
        { scope: "col", title: `${browser}, ${runtime}, ${date}` },
        label,
        element("small", {}, browser.replace(/^Mozilla /, "").replace(/(\.\d+)\..*/, "$1")),
      ),
    );
  return element("thead", {}, element("tr", {}, element("th", { scope: "col" }, corner), ...headings));
}

function group(title: string, span: number, rows: HTMLElement[]): HTMLElement {
  const heading = element("th", { scope: "rowgroup", colSpan: span + 1 }, element("span", {}, title));
  return element("tbody", {}, element("tr", { className: "group" }, heading), ...rows);
}

function scoreCell(rows: Row[], column: number): HTMLElement {
  const { passed, graded } = scoreOf(rows, column);
  if (graded === 0) return element("td", { className: "muted" }, "not run");
  const cell = element("td", { className: "score" }, element("b", {}, String(passed)), ` / ${graded}`);
  cell.style.setProperty("--share", `${(100 * passed) / graded}%`);
  return cell;
}

export function scoresTable(matrix: Matrix): HTMLElement[] {
  const columns = [...matrix.columns.keys()];
  const graded = matrix.rows.filter(({ level }) => level !== "observed");
  const lines = (groups: Map<string, Row[]>): HTMLElement[] =>
    [...groups].map(([name, rows]) =>
      element(
        "tr",
        {},
        element("th", { scope: "row" }, name),
        ...columns.map((column) => scoreCell(rows, column)),
      ),
    );
  const byLevel = Map.groupBy(graded, ({ level, generated }) =>
    generated ? "generated combinations" : level,
  );
  const byArea = Map.groupBy(
    graded.filter(({ generated }) => !generated),
    ({ area }) => area,
  );
  return [
    head(matrix, columns, "Rules"),
    group("By level", columns.length, lines(byLevel)),
    group("By area", columns.length, lines(byArea)),
  ];
}

type Opener = (row: Row, column: number) => void;

function ruleLine(row: Row, columns: number[], open: Opener): HTMLElement {
  const anchor = row.id.slice(1);
  const cells = columns.map((column) => {
    const cell = row.cells[column];
    if (!cell) return element("td", { className: "muted" }, "not run");
    const [word, tone] = lookOf(cell, row);
    return element(
      "td",
      {},
      element("button", { className: `verdict ${tone}`, onclick: () => open(row, column) }, word),
    );
  });
  const heading = element(
    "th",
    { scope: "row" },
    row.title,
    element(
      "small",
      {},
      element("a", { href: `#${anchor}` }, row.id),
      ` ${row.level}${row.generated ? ", generated" : ""}`,
      row.cells.some((cell) => cell?.status === "CRASH") && " · ",
      upstreamOf(row),
    ),
  );
  return element("tr", { id: anchor }, heading, ...cells);
}

export function rulesTable(matrix: Matrix, rows: Row[], columns: number[], open: Opener): HTMLElement[] {
  const areas = [...Map.groupBy(rows, ({ area }) => area)].map(([area, ofArea]) =>
    group(
      area,
      columns.length,
      ofArea.map((row) => ruleLine(row, columns, open)),
    ),
  );
  return [head(matrix, columns, "Rule"), ...areas];
}
