import { gullible, standIn, type Decide, type Run } from "@webmcp-reference/agent";
import { begin } from "../journeys/begin.ts";
import { findTool } from "../journeys/step.ts";
import { concreteInput } from "../journeys/values.ts";
import { waitUntil } from "../journeys/wait.ts";
import { messageOf } from "../json.ts";
import { journeysOf } from "../state/state.ts";
import { agentPage } from "./page.ts";
import { idOfStep, positionIn, type Position } from "./script.ts";
import type { ChatStore } from "./store.ts";

const WORD_DELAY_MS = 35;

/** Puts a journey's script in the model's place. The loop, the defences and the calls are the real ones. */
export async function recordedRun(
  store: ChatStore,
  signal: AbortSignal,
): Promise<Pick<Run, "model" | "page" | "maxTurns">> {
  const { model } = store;
  await waitUntil(() => model.state.journeys ?? !model.options.journeys, Infinity, signal);
  const journey = journeysOf(model.state)[store.chat.journey];
  if (!journey) throw new Error("This page does not have the journey that was playing.");
  if (store.chat.recording?.isStarting)
    await begin({ model, signal }, journey, () => store.send("siteSetUp"));

  const page = agentPage(model, "recording");
  let offered: string[] = [];
  const position = (): Position =>
    positionIn(journey, store.chat.conversation, (name) => offered.includes(name));

  const follow: Decide = ({ tools }) => {
    const next = position();
    if ("lastWords" in next) return { say: next.lastWords };
    const { functionName, note, arguments: written } = next.step;
    // A model knows a tool by a name without dots.
    const tool = tools.find(({ name }) => name === functionName.replaceAll(".", "_"))?.name ?? functionName;
    try {
      return {
        say: note,
        call: { id: idOfStep(next.index), tool, input: concreteInput(written ?? {}, next.results) },
      };
    } catch (cause) {
      return { say: `The script cannot go on. ${messageOf(cause)}` };
    }
  };
  const obey = gullible(follow);
  const decide: Decide = async (seen) => {
    if (seen.calls.length > 0) await waitUntil(() => false, model.place.pauseMs, signal);
    return obey(seen);
  };

  return {
    model: standIn(decide, { wordDelayMs: model.place.pauseMs > 0 ? WORD_DELAY_MS : 0 }),
    // A script ends by itself, however long it is.
    maxTurns: Infinity,
    page: {
      ...page,
      async look() {
        const next = position();
        if ("step" in next) await findTool({ model, signal }, next.step);
        const view = await page.look(signal);
        offered = view.tools.map(({ name }) => name);
        return view;
      },
    },
  };
}
