import type { Matrix, Row } from "../matrix.ts";
import { detailOf } from "./detail.ts";
import { element, find } from "./dom.ts";
import { type Filters, matches } from "./reading.ts";
import { rulesTable, scoresTable } from "./tables.ts";

const matrix: Matrix = JSON.parse(find("#matrix", HTMLScriptElement).text);
const form = find("#filters", HTMLFormElement);
const dialog = find("dialog", HTMLDialogElement);

function readFilters(): Filters {
  const data = new FormData(form);
  const text = (name: string): string =>
    data
      .getAll(name)
      .filter((value) => typeof value === "string")
      .join("");
  return {
    text: text("text"),
    area: text("area"),
    level: text("level"),
    failing: text("failing") ? Number(text("failing")) : undefined,
    passing: text("passing") ? Number(text("passing")) : undefined,
    crashes: data.has("crashes"),
    differences: data.has("differences"),
    columns: data.getAll("column").map(Number),
  };
}

function openDetail(row: Row, column: number): void {
  find("#detail", HTMLElement).replaceChildren(...detailOf(matrix, row, column));
  dialog.showModal();
}

function showRules(): void {
  const filters = readFilters();
  const rows = matrix.rows.filter((row) => matches(row, filters));
  find("#rules", HTMLElement).replaceChildren(...rulesTable(matrix, rows, filters.columns, openDetail));
  find("#count", HTMLElement).textContent =
    rows.length > 0
      ? `Showing ${rows.length} of ${matrix.rows.length} rows.`
      : "No rule matches these filters.";
}

/** A link wins over the filters that hide its row. */
function revealLinkedRow(): void {
  const id = location.hash.slice(1);
  if (!matrix.rows.some((row) => row.id === `/${id}`)) return;
  dialog.close();
  if (!document.getElementById(id)) {
    form.reset();
    showRules();
  }
  document.querySelector(".linked")?.classList.remove("linked");
  const line = document.getElementById(id);
  line?.classList.add("linked");
  line?.scrollIntoView({ block: "center" });
}

function fillFilters(): void {
  const areas = new Set(matrix.rows.map(({ area }) => area));
  find("[name=area]", HTMLElement).append(...[...areas].map((area) => new Option(area)));
  for (const [index, { label }] of matrix.columns.entries()) {
    const value = String(index);
    for (const name of ["failing", "passing"])
      find(`[name=${name}]`, HTMLElement).append(new Option(label, value));
    const box = element("input", { type: "checkbox", name: "column", value, defaultChecked: true });
    find("#columns", HTMLElement).append(element("label", { className: "check" }, box, label));
  }
}

const generated = matrix.rows.filter((row) => row.generated).length;
find("#summary", HTMLElement).textContent =
  `${matrix.rows.length - generated} distinct rules and ${generated} generated combinations, ` +
  `against the draft of ${matrix.draftDate}.`;
find("#scores", HTMLElement).append(...scoresTable(matrix));
fillFilters();
showRules();
revealLinkedRow();

form.addEventListener("input", showRules);
form.addEventListener("submit", (event) => event.preventDefault());
addEventListener("hashchange", revealLinkedRow);
dialog.addEventListener("click", ({ target }) => {
  // The dialog itself is the target only for a click on its backdrop.
  if (target === dialog || (target instanceof HTMLAnchorElement && target.hash === location.hash))
    dialog.close();
});
