// A read-only tool may change what is only in the page's memory, or behind a request that looks like a read.
// Another read-only tool can bear witness to that, by answering differently afterwards.
import { stemsOf, wordSet } from "../text/words.ts";
import { durationOf, hasSucceeded, type Probe } from "./attempt.ts";
import { type Bench, withBench, type Workshop } from "./bench.ts";
import { isCertain, writesOf } from "./writes.ts";

/** For one call of each tool together. A limit on each would leave all out on a busy machine, or a distant server. */
const ROUND_MS = 6000;
const MAX_TOOLS = 15;
const MAX_WITNESSES = 2;
/** Longer than a tick of any clock in a result. */
const STEADY_MS = 1100;
/** These report where the page is, or what was asked of it, which a read-only tool may change. */
const FOLLOWS_THE_PAGE = wordSet(
  "page state filter current selected selection visible screen result recent history log stats activity context ui time",
);
const TELLS_WHAT_IS_SHOWN = /\b(showing|shown|displayed|visible|selected|on (the )?screen)\b/i;

async function answerOf(bench: Bench, { tool, good }: Probe): Promise<string | undefined> {
  return (await bench.call(tool, { input: good.input, timeout: ROUND_MS })).reply?.text;
}

async function question(bench: Bench, witness: Probe, suspects: Probe[]): Promise<void> {
  let before = await answerOf(bench, witness);
  await bench.idle(STEADY_MS);
  if (before === undefined || before !== (await answerOf(bench, witness))) return;
  for (const suspect of suspects) {
    await answerOf(bench, suspect);
    const after = await answerOf(bench, witness);
    if (after === before) continue;
    await bench.idle(STEADY_MS);
    if (after === undefined || after !== (await answerOf(bench, witness))) return;
    suspect.altered = { tool: witness.tool.name, before, after };
    before = after;
  }
}

/** As many as fit in a round, in their own order. */
function quickestOf(probes: Probe[]): Probe[] {
  let spent = 0;
  const fitting = probes
    .toSorted((one, other) => durationOf(one.good) - durationOf(other.good))
    .filter(({ good }) => (spent += durationOf(good)) <= ROUND_MS);
  return probes.filter((probe) => fitting.includes(probe)).slice(0, MAX_TOOLS);
}

/** Sets `altered` on the probes of one page's tools. Nothing else may be calling tools meanwhile. */
export async function hearWitnesses(workshop: Workshop, probes: Probe[]): Promise<void> {
  const readers = quickestOf(
    probes
      .filter(({ tool, good }) => tool.annotations.readOnlyHint && hasSucceeded(good))
      .filter(({ tool, good }) => tool.via.length === 0 && !writesOf(tool, good).some(isCertain)),
  );
  if (readers.length < 2) return;

  const changed = await withBench(workshop, async (bench) => {
    for (const reader of readers) await answerOf(bench, reader);
    const found: Probe[] = [];
    for (const reader of readers) {
      const isReliable =
        !stemsOf(reader.tool.name).some((word) => FOLLOWS_THE_PAGE.has(word)) &&
        !TELLS_WHAT_IS_SHOWN.test(reader.tool.description);
      const usual = reader.good.reply?.text;
      const isSteady = reader.repeats.every(({ reply }) => reply?.text === usual);
      if (isReliable && isSteady && (await answerOf(bench, reader)) !== usual) found.push(reader);
    }
    return found;
  });
  for (const witness of changed.slice(0, MAX_WITNESSES)) {
    const suspects = readers.filter((reader) => reader !== witness);
    await withBench(workshop, (bench) => question(bench, witness, suspects));
  }
}
