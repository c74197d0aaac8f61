import type { ListedTool } from "@webmcp-reference/webmcp/dialect";
import { isRecord } from "../json.ts";
import type { Model } from "../model.ts";
import { isActive, type Call, type Run } from "../place.ts";
import { makeCall } from "../tools/call.ts";
import { readListing } from "../tools/list.ts";
import type { Step } from "./format.ts";
import { judge } from "./match.ts";
import { concrete, concreteInput, type Results } from "./values.ts";
import { waitUntil } from "./wait.ts";

const PATIENCE_MS = 15_000;
const OPTIONAL_PATIENCE_MS = 1000;

export interface Playing {
  model: Model;
  signal: AbortSignal;
}

/** Plays the current step, or finishes it after a page load. False means paused, and a fault throws. */
export async function playStep(playing: Playing, step: Step): Promise<boolean> {
  const { model, signal } = playing;
  await outlastNavigation(playing);

  let call = model.place.run.calls[model.place.run.step];
  if (!call) {
    const tool = await findTool(playing, step, () => isActive(model.place.run));
    if (!isActive(model.place.run)) return false;
    if (!tool && step.optional) return true;
    if (!tool)
      throw new Error(model.state.listing?.problem ?? `This page has no tool named ${step.functionName}.`);
    const input = concreteInput(step.arguments ?? {}, resultsOf(model.place.run));
    call = await makeCall(model, tool, input, "script");
    signal.throwIfAborted();
    await outlastNavigation(playing);
  }

  const fault = faultOf(call, step);
  const withdrawn = fault && whyWithdrawn(call);
  if (withdrawn) {
    model.send("stepWithdrawn", `${withdrawn} Play makes the call again.`);
    return false;
  }
  if (fault) throw new Error(fault);
  await expectOnPage(playing, step);
  return true;
}

/** A document that is being replaced still has its tools. The next document carries on from the saved place. */
export async function outlastNavigation({ model, signal }: Playing): Promise<void> {
  await waitUntil(() => Date.now() - model.state.leavingSince > PATIENCE_MS, Infinity, signal);
}

function resultsOf(run: Run): Results {
  return new Map(Object.values(run.calls).map((call) => [call.tool, call.result]));
}

/** Waits for the step's tool, or for the person to bring it about, as long as `isWanted`. */
export async function findTool(
  { model, signal }: Playing,
  step: Step,
  isWanted: () => boolean = () => true,
): Promise<ListedTool | undefined> {
  const named = (): ListedTool | undefined =>
    model.state.listing?.tools.find(({ name }) => name === step.functionName);
  const look = async (): Promise<boolean> => {
    model.send("toolsListed", await readListing());
    return named() !== undefined || !isWanted();
  };
  if (await waitUntil(look, OPTIONAL_PATIENCE_MS, signal)) return named();
  // A page with no tools at all is probably still loading.
  if (step.optional && model.state.listing?.tools.length) return undefined;

  const text = step.byHand ?? `Waiting for the page to offer ${step.functionName}`;
  model.send("waitBegan", { text, byHand: step.byHand !== undefined });
  try {
    await waitUntil(look, step.byHand ? Infinity : PATIENCE_MS, signal);
  } finally {
    model.send("waitEnded");
  }
  return named();
}

function faultOf({ state, result }: Call, step: Step): string | undefined {
  if (state === "returned") return judge(step.result, result);
  if (state === "rejected") return `The browser rejected the call: ${String(result)}`;
  // The null from a form that navigates can be lost with its document.
  if (state === "interrupted" && step.result === null) return undefined;
  return "The page was left before the result arrived. The call may have taken effect.";
}

/** The person's own "no" is not a fault in the site, so it pauses the journey rather than failing it. */
function whyWithdrawn({ state, result }: Call): string | undefined {
  const code = isRecord(result) ? result.code : undefined;
  if (state === "cancelled" || code === "cancelled") return "The call was cancelled.";
  return code === "declined" ? "You declined." : undefined;
}

// `innerText` follows text-transform and wraps as the page does.
const fold = (text: string): string => text.replace(/\s+/g, " ").trim().toLowerCase();

async function expectOnPage({ model, signal }: Playing, { shows = [] }: Step): Promise<void> {
  for (const written of shows) {
    const text = String(concrete(written, resultsOf(model.place.run)));
    // The panel is in a shadow root, so its own copy of the text does not count.
    const isShown = await waitUntil(
      () => fold(document.body.innerText).includes(fold(text)),
      PATIENCE_MS,
      signal,
    );
    if (!isShown) throw new Error(`The page does not show “${text}”.`);
  }
}
