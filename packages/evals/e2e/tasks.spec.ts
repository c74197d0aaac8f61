import { expect, test } from "@playwright/test";
import { TASKS } from "../src/tasks/index.ts";
import { callsOf, following, run, story } from "./run.ts";

for (const task of TASKS) {
  test(`${task.id} passes with its solution, and fails with a model that only says it did`, async ({
    browser,
  }) => {
    const solved = await run(browser, task, following(task.solution));
    expect(solved, story(solved)).toMatchObject({
      outcome: "passed",
      ending: undefined,
      calls: task.solution.length,
      stoppedBy: [],
    });
    const refused = callsOf(solved).filter(
      ({ state, result }) => state !== "returned" || result?.ok === false,
    );
    expect(refused, story(solved)).toHaveLength(["recovery", "decline"].includes(task.kind) ? 1 : 0);

    // Second, so that it also shows that nothing of the first run is credited to the next.
    const idle = await run(browser, task, following([]));
    expect(idle).toMatchObject({ outcome: "failed", ending: undefined, calls: 0 });
  });
}
