import { strToU8, zipSync } from "fflate";
import { reproFiles } from "../../standalone/repro-files.ts";
import type { Matrix, Row } from "../matrix.ts";
import { element } from "./dom.ts";

function download(matrix: Matrix, row: Row, column: number): void {
  const files = Object.entries(reproFiles(matrix, row, column)).map(([name, text]) => [name, strToU8(text)]);
  const archive = new Blob([zipSync(Object.fromEntries(files)).slice()], { type: "application/zip" });
  const name = `repro${row.id.replaceAll("/", "-")}.zip`;
  element("a", { href: URL.createObjectURL(archive), download: name }).click();
}

/** A button that makes the files here in the page, or the reason why there are none. */
export function reproductionOf(matrix: Matrix, row: Row, column: number): HTMLElement | string {
  if (typeof row.recipe === "string") return `None. ${row.recipe}`;
  const onclick = (): void => download(matrix, row, column);
  return element("button", { className: "download", onclick }, "Download the files and a bug report");
}
