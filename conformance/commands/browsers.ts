// Spreads work over the browsers of one column.
import { availableParallelism } from "node:os";
import path from "node:path";
import type { Column } from "../harness/column.ts";
import type { Session } from "../harness/session.ts";
import type { Status } from "../harness/verdict.ts";
import type { Result, Run } from "../report/wptreport.ts";
import { runtimeFor, TARGETS } from "../targets/index.ts";
import { identify } from "../targets/manual.ts";
import { suiteRevision } from "../harness/installation.ts";
import { countOf, type Options } from "./options.ts";
import { rerunOptions } from "./rerun.ts";

const MARKS: Partial<Record<Status, string>> = { PASS: ".", OK: "o", SKIP: "-", PRECONDITION_FAILED: "b" };
const LINE_WIDTH = 100;

export interface Job<Item, Browser extends Session> {
  items: Item[];
  start(): Promise<Browser>;
  test(item: Item, session: Browser): Promise<Omit<Result, "duration">>;
}

let interruption: AbortSignal | undefined;

/** Aborts on Ctrl-C, which from the first call on no longer ends the process by itself. */
export function interrupted(): AbortSignal {
  if (interruption) return interruption;
  const controller = new AbortController();
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => controller.abort());
  return (interruption = controller.signal);
}

function workerCount(options: Options, items: number): number {
  if (options.manual) return 1;
  const wanted =
    options.workers === undefined ? Math.min(2, availableParallelism()) : countOf(options, "workers");
  return Math.min(wanted, items);
}

function showProgress({ test, status }: Result, count: number, manual = false): void {
  process.stdout.write((MARKS[status] ?? status.charAt(0)) + (count % LINE_WIDTH === 0 ? "\n" : ""));
  if (manual && (status === "CRASH" || status === "TIMEOUT")) {
    const event = status === "CRASH" ? "crashed the tab or the browser" : "hung";
    console.log(`\n\n${test} ${event}. That is recorded as its result, and the run goes on after it.`);
  }
}

/** Gives the results in the items' order. After Ctrl-C, those that were complete by then. */
export async function runInBrowsers<Item, Browser extends Session>(
  column: Column,
  options: Options,
  job: Job<Item, Browser>,
): Promise<Run> {
  const signal = interrupted();
  const stopped = Promise.withResolvers<void>();
  const stop = (): void => stopped.resolve();
  signal.addEventListener("abort", stop);
  const time_start = Date.now();
  const runtime = await runtimeFor(column);
  const sessions = await Promise.all(
    Array.from({ length: workerCount(options, job.items.length) }, () => job.start()),
  );
  let { product, version } = column;
  const results = new Map<number, Result>();
  // One iterator, so that each browser takes the next item when it is free.
  const queue = job.items.entries();

  async function work(session: Browser): Promise<void> {
    if (options.manual) ({ product, version } = identify(await session.identify()));
    if (column.polyfillFile) await session.checkPolyfill(runtime ?? "", column.polyfillFile);
    await session.useRuntime(runtime);
    for (const [index, item] of queue) {
      const started = Date.now();
      const result = { ...(await job.test(item, session)), duration: Date.now() - started };
      // Ctrl-C may have closed the browser under this item, which would look like a crash.
      if (signal.aborted) return;
      showProgress(result, results.set(index, result).size, options.manual);
    }
  }

  try {
    if (!signal.aborted) await Promise.race([Promise.all(sessions.map(work)), stopped.promise]);
  } finally {
    signal.removeEventListener("abort", stop);
    await Promise.all(sessions.map((session) => session.close()));
  }
  process.stdout.write("\n");
  return {
    run_info: {
      product,
      browser_version: version,
      os: { darwin: "mac", win32: "win" }[process.platform as string] ?? process.platform,
      revision: suiteRevision(),
      label: column.label,
      target: column.target,
      polyfill: column.polyfillFile ? path.basename(column.polyfillFile) : TARGETS[column.target]?.polyfill,
      rerun: rerunOptions(column, options),
    },
    time_start,
    time_end: Date.now(),
    results: job.items.flatMap((_item, index) => results.get(index) ?? []),
  };
}
