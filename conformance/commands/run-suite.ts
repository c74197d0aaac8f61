import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { availableParallelism, tmpdir } from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { UsageError } from "../harness/errors.ts";
import { SUITE_DIR } from "../harness/load-rules.ts";
import { type Column, type Plan, PLAN_VARIABLE } from "../harness/plan.ts";
import type { Recorded } from "../harness/reporter.ts";
import type { Rule } from "../harness/rule.ts";
import type { Run } from "../report/wptreport.ts";
import { MANUAL, TARGETS } from "../targets/index.ts";
import { identify } from "../targets/manual.ts";
import { countOf, type Options } from "./options.ts";

function suiteRevision(): string {
  const { stdout } = spawnSync("git", ["rev-parse", "HEAD"], { cwd: SUITE_DIR, encoding: "utf8" });
  return stdout?.trim() || "unknown";
}

/** The options that give this column again. Paths are left as placeholders, since results get published. */
function rerunOptions({ target }: Column, { manual, browser, polyfill }: Options): string {
  return [
    target !== MANUAL && `--target ${target}`,
    manual && "--manual",
    browser && "--browser PATH",
    polyfill && "--polyfill FILE",
  ]
    .filter(Boolean)
    .join(" ");
}

function toRun(column: Column, recorded: Recorded[], ruleIds: string[], options: Options): Run {
  const own = recorded.filter(({ label }) => label === column.label);
  const times = own.flatMap(({ start, duration }) => [start, start + duration]);
  return {
    run_info: {
      product: column.product,
      browser_version: column.version,
      ...(options.manual && identify(own[0]?.userAgent)),
      os: process.platform,
      revision: suiteRevision(),
      label: column.label,
      target: column.target,
      polyfill: column.polyfillFile ? path.basename(column.polyfillFile) : TARGETS[column.target]?.polyfill,
      rerun: rerunOptions(column, options),
    },
    time_start: Math.min(...times),
    time_end: Math.max(...times),
    results: own
      .sort((left, right) => ruleIds.indexOf(left.test) - ruleIds.indexOf(right.test))
      .map(({ test, status, message, duration, actual, blocked_by }) => {
        return { test, status, message, duration, subtests: [], actual, blocked_by };
      }),
  };
}

function workerCount(columns: Column[], options: Options): number {
  if (options.manual) return 1;
  if (options.workers !== undefined) return countOf(options, "workers");
  // A polyfill gives a frame only 500 ms to answer, so a second browser could change its verdicts.
  const hasPolyfill = columns.some(({ target, polyfillFile }) => polyfillFile ?? TARGETS[target]?.polyfill);
  return hasPolyfill ? 1 : Math.min(2, availableParallelism());
}

/** Runs the rules on each column under Playwright Test. */
export async function runSuite(columns: Column[], rules: Rule[], options: Options): Promise<Run[]> {
  const flags = [
    `--config=${path.join(SUITE_DIR, "harness", "playwright.config.ts")}`,
    `--workers=${workerCount(columns, options)}`,
    // A test fails only when its browser cannot start, and then so would the rest.
    "--max-failures=1",
  ];
  const ruleIds = rules.map(({ id }) => id);
  const timeoutMultiplier = countOf(options, "timeout-multiplier");
  const scratch = await mkdtemp(path.join(tmpdir(), "webmcp-conformance-run-"));
  // Ctrl-C reaches Playwright too. Outliving it lets it close the browsers, and us clean up.
  const outliveInterrupt = (): void => console.error("\nStopping");
  process.once("SIGINT", outliveInterrupt);
  try {
    const planFile = path.join(scratch, "plan.json");
    await writeFile(
      planFile,
      JSON.stringify({ columns, ruleIds, timeoutMultiplier, scratch } satisfies Plan),
    );
    const cli = fileURLToPath(import.meta.resolve("@playwright/test/cli"));
    const env = { ...process.env, [PLAN_VARIABLE]: planFile };
    const [code] = await once(
      spawn(process.execPath, [cli, "test", ...flags], { env, stdio: "inherit" }),
      "exit",
    );
    if (code !== 0) throw new UsageError("The run did not finish, so no results were written.");
    const recorded: Recorded[] = JSON.parse(await readFile(path.join(scratch, "verdicts.json"), "utf8"));
    return columns.map((column) => toRun(column, recorded, ruleIds, options));
  } finally {
    process.off("SIGINT", outliveInterrupt);
    await rm(scratch, { recursive: true, force: true });
  }
}
