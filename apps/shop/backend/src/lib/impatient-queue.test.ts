import * as fc from "fast-check";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { impatientQueue } from "./impatient-queue.ts";

beforeAll(() => void vi.useFakeTimers());
afterAll(() => void vi.useRealTimers());

const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** Sends jobs to a queue, and gives what became of each. Times count from its arrival. */
async function play(queue, jobs) {
  const load = { now: 0, most: 0 };
  const endings = jobs.map(async ({ arrives = 0, takes, patience }) => {
    await sleep(arrives);
    const arrived = performance.now();
    const ending = { patience };
    ending.wasRun = await queue(async () => {
      ending.started = performance.now() - arrived;
      load.most = Math.max(load.most, ++load.now);
      await sleep(takes);
      load.now--;
    }, patience);
    return Object.assign(ending, { answered: performance.now() - arrived });
  });
  await vi.runAllTimersAsync();
  return { endings: await Promise.all(endings), mostAtOnce: load.most };
}

test("a job starts within its patience, or is refused within it and never runs", async () => {
  const ms = fc.integer({ min: 1, max: 500 });
  const jobs = fc.array(fc.record({ arrives: ms, takes: ms, patience: ms }), { maxLength: 40, size: "max" });
  await fc.assert(
    fc.asyncProperty(jobs, async (sent) => {
      const { endings, mostAtOnce } = await play(impatientQueue(3), sent);
      expect(mostAtOnce).toBeLessThanOrEqual(3);
      for (const { wasRun, started, answered, patience } of endings) {
        expect(started !== undefined).toBe(wasRun);
        expect(started ?? answered).toBeLessThanOrEqual(patience);
      }
    }),
    { seed: 7, numRuns: 40 },
  );
});

test("once it knows its pace, it refuses at once those that it could not reach, and serves the rest", async () => {
  const queue = impatientQueue(2);
  const jobs = Array.from({ length: 40 }, () => ({ takes: 100, patience: 1020 }));
  await play(queue, jobs);

  const { endings } = await play(queue, jobs);
  // There is time for 22, and the estimate may be out by one round.
  expect(endings.filter(({ wasRun }) => wasRun).length).toBeGreaterThanOrEqual(20);
  expect(endings.filter(({ answered }) => answered === 0).length).toBeGreaterThanOrEqual(15);
});

test("a job that throws gives up its place", async () => {
  const queue = impatientQueue(1);
  await expect(queue(() => Promise.reject(new Error("No")), 10)).rejects.toThrow("No");
  expect(await queue(() => Promise.resolve(), 10)).toBe(true);
});
