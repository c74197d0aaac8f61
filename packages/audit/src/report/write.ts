import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { htmlOf } from "./html.ts";
import type { Report } from "./report.ts";
import { sarifOf } from "./sarif.ts";

/** Writes index.html, audit.json and audit.sarif. */
export function writeReport(report: Report, folder: string): void {
  const json = (value: object): string => `${JSON.stringify(value, null, 2)}\n`;
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "index.html"), htmlOf(report));
  writeFileSync(join(folder, "audit.json"), json(report));
  writeFileSync(join(folder, "audit.sarif"), json(sarifOf(report)));
}
