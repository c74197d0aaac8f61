import pLimit from "p-limit";

/** Resolves to true once the job has ended, or to false as soon as it is known that it will never start. */
export type ImpatientQueue = (job: () => Promise<void>, patienceMs: number) => Promise<boolean>;

/** The wait is judged by the median of this many jobs, so that one that was stuck turns nobody away. */
const SAMPLES = 15;

/** Runs a few jobs at a time, in order. A job that cannot start within its patience is not run at all. */
export function impatientQueue(concurrency: number): ImpatientQueue {
  const limit = pLimit(concurrency);
  const durations: number[] = Array(SAMPLES).fill(0);
  /** Each job that still waits, by the function that refuses it, with the time by which it must start. */
  const waiting = new Map<() => void, number>();

  function refuseHopeless(): void {
    const msPerJob = (durations.toSorted((a, b) => a - b)[SAMPLES >> 1] ?? 0) / concurrency;
    let start = performance.now();
    for (const [refuse, deadline] of waiting) {
      if (start > deadline) refuse();
      else start += msPerJob;
    }
  }

  async function timed(job: () => Promise<void>): Promise<void> {
    const started = performance.now();
    await job();
    durations.shift();
    durations.push(performance.now() - started);
    refuseHopeless();
  }

  return (job, patienceMs) =>
    new Promise((resolve, reject) => {
      /** False if it has already started or been refused. */
      function stopWaiting(): boolean {
        clearTimeout(timer);
        return waiting.delete(refuse);
      }
      function refuse(): void {
        if (stopWaiting()) resolve(false);
      }
      const timer = setTimeout(refuse, patienceMs);
      waiting.set(refuse, performance.now() + patienceMs);
      refuseHopeless();
      limit(async () => {
        if (!stopWaiting()) return;
        await timed(job);
        resolve(true);
      }).catch(reject);
    });
}
