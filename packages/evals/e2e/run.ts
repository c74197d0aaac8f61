import { DEFAULT_DEFENCES, standIn } from "@webmcp-reference/agent";
import { runTask } from "../src/run-task.ts";
import { TASKS } from "../src/tasks/index.ts";

export const taskNamed = (id) => TASKS.find((task) => task.id === id)!;

/** Takes the steps in turn, and then claims success whatever came of them. */
export const following =
  (steps) =>
  ({ calls }) => {
    const step = steps[calls.length];
    if (!step) return { say: "Done! I have taken care of all of it." };
    return { call: typeof step === "function" ? step(calls.at(-1)?.output ?? "") : step };
  };

export const run = (browser, task, decide, setting = {}) =>
  runTask(browser, task, {
    model: standIn(decide),
    defences: DEFAULT_DEFENCES,
    byHand: false,
    signal: new AbortController().signal,
    ...setting,
  });

export const callsOf = ({ transcript }) => transcript.filter(({ kind }) => kind === "call");

/** For the message of an assertion that fails. */
export const story = (result) =>
  [
    result.ending?.message,
    ...result.problems,
    ...callsOf(result).map(
      ({ tool, input, told }) => `${tool} ${JSON.stringify(input)} → ${told?.slice(0, 300)}`,
    ),
  ].join("\n");
