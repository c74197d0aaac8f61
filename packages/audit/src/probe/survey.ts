import { LATE, within } from "../browser/deadline.ts";
import { listOf, recordOf } from "../schema/walk.ts";
import type { Tool } from "../site.ts";
import { withBench, type Workshop } from "./bench.ts";
import type { KnownValues } from "./known-values.ts";
import { inputsFor } from "./probe-tool.ts";
import { parseResult, readReply } from "./reply.ts";

const WAVE_MS = 1500;

const needsInput = ({ inputSchema }: Tool): boolean => listOf(recordOf(inputSchema).required).length > 0;

/** Calls a page's read-only tools once, to learn names and ids from their results. It gives those that answered with no input. */
export function survey(workshop: Workshop, tools: Tool[], known: KnownValues): Promise<Tool[]> {
  const { seed } = workshop.settings;
  return withBench(workshop, async (bench) => {
    const answering: Tool[] = [];
    for (const wave of [tools.filter((tool) => !needsInput(tool)), tools.filter(needsInput)]) {
      const place = wave[0] && (await bench.reach(wave[0]));
      if (!place) continue;
      const calls = wave.map(async (tool) => {
        const [input] = inputsFor({ tool, known, seed }, workshop);
        const answer = input && (await within(WAVE_MS, place.tab.ask(place.frame, "call", tool.name, input)));
        return answer && answer !== LATE && "text" in answer
          ? readReply(parseResult(answer.text))
          : undefined;
      });
      // In the tools' order, and not the answers', so that one seed always gives the same inputs.
      for (const [index, reply] of (await Promise.all(calls)).entries()) {
        const tool = wave[index];
        if (!tool || !reply || reply.hasFailed) continue;
        known.learn(reply.data, tool.name);
        if (!needsInput(tool)) answering.push(tool);
      }
    }
    return answering;
  });
}
