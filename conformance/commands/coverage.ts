import { writeFile } from "node:fs/promises";
import path from "node:path";
import { readCatches } from "../faults/catches.ts";
import { UsageError } from "../harness/errors.ts";
import { loadRules } from "../harness/load-rules.ts";
import type { Rule } from "../harness/rule.ts";
import { coveragePage, uncoveredStatements, unprovenRules } from "../report/coverage.ts";
import { readRuns, RESULTS_DIR } from "../report/wptreport.ts";
import { requireCheckout } from "../harness/installation.ts";
import type { Options } from "./options.ts";

export const COVERAGE_FILE = path.join(RESULTS_DIR, "coverage.md");

export function currentCoverage(rules: Rule[]): string {
  return coveragePage(rules, unprovenRules(rules, readRuns([RESULTS_DIR]), readCatches()));
}

export async function coverage(options: Options, [stray]: string[]): Promise<number> {
  if (stray) throw new UsageError(`coverage takes only --update, not "${stray}".`);
  if (options.update) requireCheckout("coverage --update");
  const rules = await loadRules();
  const page = currentCoverage(rules);
  if (options.update) await writeFile(COVERAGE_FILE, page);
  console.log(options.update ? `Wrote ${path.relative(process.cwd(), COVERAGE_FILE)}` : page);
  const gaps = uncoveredStatements(rules);
  if (gaps.length > 0) console.error(`No rule covers ${gaps.join(", ")}`);
  return Math.sign(gaps.length);
}
