import type { Matrix, Row } from "../matrix.ts";
import { element } from "./dom.ts";
import { reproductionOf } from "./download.ts";
import { lookOf } from "./reading.ts";

const code = (text: string): HTMLElement => element("pre", { tabIndex: 0 }, text);

function sourceOf({ files }: Matrix, { file, lines: [first, last] }: Row): string {
  const lines = (files[file] ?? "").split("\n").slice(first - 1, last);
  const indent = lines[0]?.search(/\S/);
  return lines.map((line) => line.slice(indent)).join("\n");
}

/** For a rule that crashes some runtime. */
export function upstreamOf({ upstream, cells }: Row): HTMLElement | string | undefined {
  if (!cells.some((cell) => cell?.status === "CRASH")) return undefined;
  if (!upstream) return "No upstream issue is known";
  return element("a", { href: upstream.url, className: "upstream" }, upstream.note);
}

/** Everything known about one cell. */
export function detailOf(matrix: Matrix, row: Row, index: number): HTMLElement[] {
  const [cell, column] = [row.cells[index], matrix.columns[index]];
  if (!cell || !column) return [];
  const [word, tone] = lookOf(cell, row);
  const { blockedBy, actual, message, reason } = cell;
  const facts: [term: string, value: Node | string | false | null | undefined][] = [
    ["Runtime", `${column.browser}, ${column.runtime}, on ${column.date}`],
    ["The value", typeof row.recipe !== "string" && row.recipe.subject.replaceAll("`", "")],
    ["Expected", row.expected === undefined ? "Nothing: this rule only observes." : code(row.expected)],
    ["Actual", actual === undefined ? !blockedBy && message : code(actual)],
    ["Blocked by", blockedBy && element("a", { href: `#${blockedBy.slice(1)}` }, blockedBy)],
    ["Known cause", reason],
    ["Upstream", upstreamOf(row)],
    [
      "The draft",
      row.statements.length > 0 &&
        element("ul", {}, ...row.statements.map((text) => element("li", {}, text))),
    ],
    ["Citation", row.citation && element("a", { href: row.citation }, row.citation)],
    ["Link", element("a", { href: `#${row.id.slice(1)}` }, `#${row.id.slice(1)}`)],
    ["Reproduction", reproductionOf(matrix, row, index)],
    ["Run it alone", code(`${matrix.command} ${column.rerun} --rule ${row.id}`)],
  ];
  return [
    element(
      "p",
      { className: "note" },
      element("span", { className: `verdict ${tone}` }, word),
      ` ${column.label} · ${row.id}`,
    ),
    element("h2", { id: "detail-title" }, row.title),
    element(
      "dl",
      {},
      ...facts.flatMap(([term, value]) => (value ? [element("dt", {}, term), element("dd", {}, value)] : [])),
    ),
    element("h3", {}, `${row.file}:${row.lines[0]}`),
    code(sourceOf(matrix, row)),
    element("details", {}, element("summary", {}, "The whole file"), code(matrix.files[row.file] ?? "")),
  ];
}
