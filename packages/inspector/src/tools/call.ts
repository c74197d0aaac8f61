import { callTool, type ListedTool } from "@webmcp-reference/webmcp/dialect";
import { messageOf } from "../json.ts";
import type { Model } from "../model.ts";
import type { Call } from "../place.ts";
import type { Outcome } from "../state/calls.ts";
import { formOf } from "./list.ts";

function newCall(details: Omit<Call, "id" | "startedAt">): Call {
  return { ...details, id: crypto.randomUUID(), startedAt: Date.now() };
}

function whyUntrusted(tool: ListedTool): string | undefined {
  if (tool.annotations.untrustedContentHint) return "may hold text written by others";
  return formOf(tool) ? "a form cannot declare hints" : undefined;
}

/** Calls a tool through the public API. The call is logged and saved before the tool runs. It never rejects. */
export async function makeCall(
  model: Model,
  tool: ListedTool,
  input: object,
  by: Call["by"],
  signal?: AbortSignal,
): Promise<Call> {
  const call = newCall({ tool: tool.name, input, by, untrusted: whyUntrusted(tool), state: "running" });
  const canceller = new AbortController();
  const cancelled = AbortSignal.any([canceller.signal, ...(signal ? [signal] : [])]);
  const isForm = formOf(tool) !== null;
  model.cancellers.set(call.id, canceller);
  model.send("callBegan", call);

  const began = performance.now();
  let ending: Omit<Outcome, "milliseconds">;
  try {
    ending = { state: "returned", result: await callTool(tool, input, cancelled) };
  } catch (cause) {
    ending = cancelled.aborted ? { state: "cancelled" } : { state: "rejected", result: messageOf(cause) };
  }
  const outcome = { ...ending, milliseconds: Math.round(performance.now() - began) };
  model.cancellers.delete(call.id);
  model.send("callEnded", call.id, outcome);
  // A form gives null just before its navigation begins.
  if (isForm && outcome.result === null) model.send("beganLeaving", Date.now());
  return { ...call, ...outcome };
}

/** The page learns that another agent called a tool, but neither the input nor the result. */
export function noteOutsideCall(model: Model, tool: string): void {
  // For the panel's own call the event can arrive just after the result.
  const isOwn = ({ by, tool: name, startedAt, milliseconds = 0, state }: Call): boolean =>
    by !== "other" && name === tool && (state === "running" || Date.now() - startedAt - milliseconds < 1000);
  if (model.place.log.some(isOwn)) return;
  model.send("callBegan", newCall({ tool, input: {}, by: "other", state: "unseen" }));
}
