import type { Happening } from "../browser/timeline.ts";
import type { Tool } from "../site.ts";
import { type Attempt, durationOf } from "./attempt.ts";
import type { Bench } from "./bench.ts";
import { describe, isCertain, writesOf } from "./writes.ts";

const IDLE_MS = { least: 1200, most: 3000 };

/** What the page does with no tool's help, which may have fallen within the first call by chance. */
export async function backgroundOf(bench: Bench, tool: Tool, good: Attempt): Promise<Happening[]> {
  if (writesOf(tool, good).length === 0) return [];
  const idle = await bench.idle(Math.max(IDLE_MS.least, Math.min(durationOf(good), IDLE_MS.most)));
  const certain = writesOf(tool, good, idle).filter(isCertain);
  if (!tool.annotations.readOnlyHint || certain.length === 0 || certain.some(({ isRequest }) => isRequest))
    return idle;

  // A new tab has new storage, so a real write there is harmless, and happens again at another moment.
  await bench.close();
  await bench.reach(tool);
  const before = await bench.idle(IDLE_MS.least / 2);
  const again = new Set(
    (await bench.call(tool, { input: good.input, linger: 200 })).happenings.map(describe),
  );
  return [...idle, ...before, ...good.happenings.filter((one) => !again.has(describe(one)))];
}
