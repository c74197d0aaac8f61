import { globSync, statSync } from "node:fs";
import path from "node:path";
import * as z from "zod";
import { UsageError } from "../harness/errors.ts";
import { SUITE_DIR } from "../harness/load-rules.ts";
import { STATUSES } from "../harness/verdict.ts";
import { productOf } from "../targets/products.ts";
import { readJson, writeText } from "./json-file.ts";

export const RESULTS_DIR = path.join(SUITE_DIR, "results");

// The wptreport format. `label`, `target`, `polyfill`, `rerun`, `suite`, `actual` and `blocked_by` are our additions.
const resultSchema = z.object({
  test: z.string(),
  status: z.enum(STATUSES),
  message: z.string().nullable(),
  duration: z.number(),
  subtests: z.array(z.looseObject({ name: z.string(), status: z.string(), message: z.string().nullish() })),
  actual: z.string().optional(),
  blocked_by: z.string().optional(),
});

const runSchema = z.object({
  run_info: z.object({
    // Results of format 1 have the name that the browser prints.
    product: z.string().transform(productOf),
    browser_version: z.string(),
    os: z.string(),
    revision: z.string(),
    label: z.string(),
    target: z.string(),
    polyfill: z.string().optional(),
    rerun: z.string(),
    /** Set if the results are of test files, not of rules. */
    suite: z.literal("wpt").optional(),
  }),
  time_start: z.number(),
  time_end: z.number(),
  results: z.array(resultSchema),
});

export type Result = z.infer<typeof resultSchema>;
export type Run = z.infer<typeof runSchema>;

/** Reads results files, and the JSON files of folders. Shards of one column become one run. */
export function readRuns(paths: string[]): Run[] {
  const runs = new Map<string, Run>();
  for (const given of paths) {
    const stats = statSync(given, { throwIfNoEntry: false });
    if (!stats) throw new UsageError(`${given} does not exist.`);
    const names = stats.isDirectory() ? globSync("*.json", { cwd: given }).sort() : [""];
    if (names.length === 0) throw new UsageError(`${given} holds no results.`);
    for (const name of names) {
      const run = readJson(path.join(given, name), runSchema);
      const earlier = runs.get(run.run_info.label);
      runs.set(run.run_info.label, earlier ? merge(earlier, run) : run);
    }
  }
  return [...runs.values()];
}

/** A line for each result keeps the file small and its changes readable. */
export function writeRun(file: string, { results, ...heading }: Run): void {
  const lines = results.map((result) => JSON.stringify(result)).join(",\n");
  writeText(file, `${JSON.stringify(heading).slice(0, -1)},"results":[\n${lines}\n]}\n`);
}

export function isSameRuntime({ run_info: one }: Run, { run_info: other }: Run): boolean {
  return (["product", "browser_version", "target", "polyfill", "suite"] as const).every(
    (key) => one[key] === other[key],
  );
}

export function merge(earlier: Run, later: Run): Run {
  const { label } = later.run_info;
  if (!isSameRuntime(earlier, later)) {
    throw new UsageError(`The results for ${label} come from different runtimes. Give each its own --label.`);
  }
  const byRule = new Map([...earlier.results, ...later.results].map((result) => [result.test, result]));
  return {
    run_info: later.run_info,
    time_start: Math.min(earlier.time_start, later.time_start),
    time_end: Math.max(earlier.time_end, later.time_end),
    results: [...byRule.values()],
  };
}
