import { findSources, readSource } from "#features/source/repository.ts";

/** The parts of a wptreport file that the guide shows. */
export interface Run {
  run_info: { label: string; product: string; browser_version: string; target: string };
  results: { test: string; status: string }[];
}

export const MATRIX_PATH = "/conformance/matrix.html";

export function recordedRuns(): Run[] {
  return findSources("conformance/results/*.json")
    .map((path): Run => JSON.parse(readSource(path)))
    .toSorted((a, b) => a.run_info.label.localeCompare(b.run_info.label));
}

export const areaOf = (rule: string): string => rule.split("/")[1] ?? rule;
