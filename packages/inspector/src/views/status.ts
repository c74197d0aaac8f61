import { isRecord } from "../json.ts";
import type { Model } from "../model.ts";
import type { Call } from "../place.ts";
import { formOf } from "../tools/list.ts";

export interface Status {
  text: string;
  /** Set while nothing will happen until the person acts. */
  asks?: "approve" | "decline" | "by-hand" | "allow";
}

/** The API does not say that a call waits for the person, so this goes by what the page shows. */
function whereToAnswer(model: Model, call: Call): string | undefined {
  if (document.querySelector("dialog:modal")) return "in the dialog";
  const tool = model.state.listing?.tools.find(({ name }) => name === call.tool);
  if (!tool) return undefined;
  if (formOf(tool)?.hasAttribute("toolautosubmit") === false) return "in the form";
  return tool.origin !== location.origin && tool.annotations.consequentialHint ? "in the frame" : undefined;
}

function journeyStatus({ journey, place: { run } }: Model): string {
  const total = journey?.steps.length ?? 0;
  const playing = `Scripted agent: step ${run.step + 1} of ${total}`;
  const texts = {
    ready: "Scripted agent: ready",
    playing,
    stepping: playing,
    paused: `Script paused at step ${run.step + 1} of ${total}`,
    passed: `Passed: ${total} of ${total} steps went as scripted`,
    failed: `Failed at step ${run.step + 1} of ${total}`,
  };
  return texts[run.status];
}

export function statusOf(model: Model, showsPlayer: boolean): Status {
  const { journey, place } = model;
  const { waitingFor } = model.state;
  if (waitingFor?.byHand) return { text: `Your turn: ${waitingFor.text}`, asks: "by-hand" };

  const call = place.log.find(({ id }) => model.cancellers.has(id));
  const where = call && whereToAnswer(model, call);
  if (where && call.by !== "script") return { text: `Your turn: answer ${where}`, asks: "approve" };
  if (where) {
    const expected = journey?.steps[place.run.step]?.result;
    const asks = isRecord(expected) && expected.code === "declined" ? "decline" : "approve";
    return { text: `Your turn: the script expects you to ${asks} ${where}`, asks };
  }
  if (call?.by === "you") return { text: `Calling ${call.tool}…` };
  return { text: waitingFor?.text ?? (showsPlayer ? journeyStatus(model) : "") };
}
