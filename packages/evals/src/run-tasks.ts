import { chromium, type Browser } from "@playwright/test";
import { launchOptions } from "@webmcp-reference/site-checks";
import pLimit from "p-limit";
import { providerProblem } from "./probe.ts";
import { runTask, unscored, type Setting, type TaskResult } from "./run-task.ts";
import type { Task } from "./task.ts";

// The command handles the signals, so that it can still stop the sites and write its report.
const launch = (): Promise<Browser> =>
  chromium.launch({
    ...launchOptions("native"),
    handleSIGINT: false,
    handleSIGTERM: false,
    handleSIGHUP: false,
  });

export interface Batch extends Setting {
  jobs: number;
  /** Ends the run, by aborting `signal` with this reason. */
  stop: (reason: string) => void;
  onResult: (result: TaskResult) => void;
}

/** Gives a result for every task, in order. Those that the run never reached are unscored. */
export async function runTasks(tasks: Task[], batch: Batch): Promise<TaskResult[]> {
  const { model, signal, stop } = batch;
  let browser = launch();
  signal.addEventListener("abort", () => void Promise.allSettled([browser.then((open) => open.close())]));

  async function attempt(task: Task): Promise<TaskResult> {
    // A crash costs only the tasks that were running.
    browser = browser.then((open) => (open.isConnected() ? open : launch()));
    return runTask(await browser, task, batch).catch((error: Error) =>
      unscored(task, {
        fault: "page",
        message: `The task could not be run. ${error.message.split("\n")[0]}`,
      }),
    );
  }

  try {
    return await pLimit(batch.jobs).map(tasks, async (task) => {
      const result = signal.aborted ? unscored(task, undefined) : await attempt(task);
      if (signal.aborted && result.outcome === "unscored" && result.ending?.fault !== "provider")
        return { ...result, ending: { fault: "stopped", message: "The run ended before this task did." } };
      batch.onResult(result);
      // One request can fail by itself. If the shortest fails too, so would every other task.
      const problem = result.ending?.fault === "provider" && (await providerProblem(model, signal));
      if (problem) stop(problem);
      return result;
    });
  } finally {
    await (await browser).close();
  }
}
