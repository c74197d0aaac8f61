import * as fc from "fast-check";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { BATCH_MS, DEFAULT_WAIT_MS, OpenCalls } from "./open-calls.ts";
import { success } from "./result.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** A page whose every call waits to be approved. */
function setUp(waitMs?: number) {
  const calls = new OpenCalls(waitMs);
  const runs = [];
  function ask(key = "order") {
    const client = new AbortController();
    const run = (signal) =>
      new Promise((resolve) => {
        const text = `order #${runs.length + 1}.`;
        runs.push({ signal, text, approve: () => resolve(success(text)) });
      });
    return { client, answer: calls.answer({ name: key, key, signal: client.signal, run }) };
  }
  return { calls, runs, ask };
}

test("a request is answered within 30 s, its retry gets the outcome, and the next call runs anew", async () => {
  const { runs, ask } = setUp();
  const first = ask();
  await vi.advanceTimersByTimeAsync(29_000);
  expect(await first.answer).toMatchObject({ isError: true, text: expect.stringContaining("still waiting") });
  runs[0].approve();
  await vi.advanceTimersByTimeAsync(61_000);
  expect(await ask().answer).toMatchObject({
    text: "order #1.",
    notes: [expect.stringContaining("earlier call")],
  });
  expect(runs).toHaveLength(1);
  ask();
  expect(runs).toHaveLength(2);
});

test.each([
  ["McpError: MCP error -32001: Request timed out", false],
  ["SdkError: Request timed out", false],
  ["TimeoutError: The operation was aborted due to timeout", false],
  ["context deadline exceeded", false],
  ["AbortError: This operation was aborted", true],
  ["User cancelled", true],
  [undefined, true],
])("a cancellation that says %j withdraws the call: %s", async (reason, isWithdrawn) => {
  const { runs, ask } = setUp();
  const { client, answer } = ask();
  client.abort(reason);
  await answer;
  expect(runs[0].signal.aborted).toBe(isWithdrawn);
  ask();
  expect(runs).toHaveLength(isWithdrawn ? 2 : 1);
});

test("Stop on a retry withdraws the call that it joined", async () => {
  const { runs, ask } = setUp();
  ask();
  await vi.advanceTimersByTimeAsync(DEFAULT_WAIT_MS);
  const retry = ask();
  retry.client.abort();
  await retry.answer;
  expect(runs.map(({ signal }) => signal.aborted)).toEqual([true]);
});

test("equal calls in one batch both run, and a later one joins", async () => {
  const { runs, ask } = setUp();
  ask();
  ask();
  await vi.advanceTimersByTimeAsync(BATCH_MS + 1);
  const retry = ask();
  expect(runs).toHaveLength(2);
  runs[0].approve();
  expect(await retry.answer).toMatchObject({ text: "order #1." });
});

test("whenever the person answers, the model hears of each run exactly once", async () => {
  const step = fc.record({
    key: fc.constantFrom("a", "b"),
    ending: fc.constantFrom("approved in time", "still waiting", "timed out"),
    isApprovedAfter: fc.boolean(),
  });
  await fc.assert(
    fc.asyncProperty(fc.array(step, { maxLength: 12 }), async (steps) => {
      const { calls, runs, ask } = setUp();
      const approveAll = () => runs.forEach((run) => run.approve());
      const heard = [];
      for (const { key, ending, isApprovedAfter } of steps) {
        const { client, answer } = ask(key);
        if (ending === "approved in time") approveAll();
        if (ending === "timed out") client.abort("Request timed out");
        await vi.advanceTimersByTimeAsync(DEFAULT_WAIT_MS);
        const { text } = await answer;
        if (ending !== "timed out") heard.push(text, ...calls.takeNews());
        if (isApprovedAfter) approveAll();
        await vi.advanceTimersByTimeAsync(1);
      }
      approveAll();
      await vi.advanceTimersByTimeAsync(1);
      heard.push(...calls.takeNews());
      for (const run of runs) expect(heard.filter((text) => text.includes(run.text))).toHaveLength(1);
    }),
    { seed: 7 },
  );
});
