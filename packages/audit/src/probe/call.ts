import { setTimeout as sleep } from "node:timers/promises";
import type { Frame } from "playwright-core";
import { LATE, within } from "../browser/deadline.ts";
import type { Tab } from "../browser/tab.ts";
import type { Answer } from "../page/caller.ts";
import type { Tool } from "../site.ts";
import { isConsequential } from "../text/intent.ts";
import type { Attempt, Ending } from "./attempt.ts";
import { offersChoice, questionOn } from "./question.ts";
import { parseResult, readReply } from "./reply.ts";

const LOOK_EVERY_MS = 150;
/** How long a page gets to close its dialog, and to settle the call behind it. */
const REACTION_MS = 700;
const MAY_ASK = /confirm|approv|\basks?\b|consent/i;

export interface Plan {
  input: object;
  timeout: number;
  /** Cancels as the caller: after some milliseconds, or in place of declining a question. */
  cancel?: number | "question";
  /** Milliseconds for which to watch for effects once the call has ended. */
  linger?: number;
}

type Outcome = Answer | { isGone: true } | typeof LATE;

/** Makes one call and sees it to its end. The only answer that it ever gives a question is Escape. */
export async function call(tab: Tab, frame: Frame, tool: Tool, plan: Plan): Promise<Attempt> {
  const { input, timeout, cancel, linger = 0 } = plan;
  await tab.ask(frame, "mark");
  const startedAt = performance.now();
  const answer: Promise<Outcome> = tab.send(frame, "call", tool.name, input).catch(() => ({ isGone: true }));
  const attempt: Attempt = { input, ending: "hung", startedAt, endedAt: startedAt, happenings: [] };
  const elapsed = (): number => performance.now() - startedAt;

  async function giveUp(ending: Ending): Promise<void> {
    attempt.ending = ending;
    await within(REACTION_MS, tab.ask(frame, "cancel"));
    attempt.cancelledAt = performance.now();
    // From here on, the screen tells what changed after the cancellation.
    if (typeof cancel === "number") await within(REACTION_MS, tab.ask(frame, "mark"));
  }

  async function waitForOutcome(): Promise<Outcome> {
    let looksWithQuestion = 0;
    // A server that is still working gets half as long again.
    while (elapsed() < timeout * (tab.timeline.hasOpenRequest(startedAt) ? 1.5 : 1)) {
      const outcome = await within(LOOK_EVERY_MS, answer);
      if (outcome !== LATE || tab.hasCrashed) return outcome;
      if (typeof cancel === "number" && elapsed() >= cancel) return giveUp("cancelled").then(() => LATE);
      const isIdle = !tab.timeline.isLoading(Math.max(startedAt, performance.now() - timeout / 4));
      if (tool.form?.submitsItself === false && isIdle) return giveUp("waiting").then(() => LATE);

      const screen = await within(REACTION_MS, tab.ask(frame, "look"));
      attempt.screen = screen === LATE ? undefined : screen;
      // In any language, two new buttons beside a consequential call that waits are a question.
      const { newButtons = [] } = attempt.screen ?? {};
      const pair = isConsequential(tool) && newButtons.length === 2 ? newButtons.join(", ") : undefined;
      const text = questionOn(attempt.screen) ?? pair;
      looksWithQuestion = text !== undefined && isIdle ? looksWithQuestion + 1 : 0;
      if (text !== undefined && looksWithQuestion > 1) return refuse(text);
    }
    const { screen } = attempt;
    const mayBeAsking =
      screen && (offersChoice(screen) || (screen.hasChanged && MAY_ASK.test(tool.description)));
    const last = await within(0, answer);
    if (last === LATE) await giveUp(mayBeAsking ? "waiting" : "hung");
    return last;
  }

  async function refuse(text: string): Promise<Outcome> {
    attempt.question = { text, at: performance.now(), isNative: false };
    if (cancel === "question") return giveUp("cancelled").then(() => sleep(REACTION_MS, LATE));
    await within(REACTION_MS, tab.page.keyboard.press("Escape")).catch(() => undefined);
    const outcome = await within(REACTION_MS, answer);
    if (outcome === LATE) await giveUp("waiting");
    return outcome;
  }

  const outcome = await waitForOutcome();
  attempt.endedAt = performance.now();
  if (attempt.ending !== "hung" || outcome !== LATE) {
    // A crash is reported a moment after the call is cut off.
    await sleep(Math.max(linger, outcome !== LATE && "isGone" in outcome ? REACTION_MS / 2 : 0));
    await tab.quiet(linger > 0 ? timeout / 5 : REACTION_MS, startedAt);
    attempt.screen = tab.hasCrashed ? undefined : await tab.ask(frame, "look");
  }
  attempt.happenings = tab.timeline.since(startedAt);
  return conclude(attempt, tab.hasCrashed ? "crashed" : outcome);
}

function conclude(attempt: Attempt, outcome: Outcome | "crashed"): Attempt {
  const asked = attempt.happenings.find((one) => one.kind === "asked");
  if (asked) attempt.question = { text: asked.text, at: asked.at, isNative: true };
  if (outcome === "crashed") return { ...attempt, ending: "crashed" };
  if (outcome === LATE) return attempt;
  if ("isMissing" in outcome) return { ...attempt, ending: "missing" };
  // A form that navigates gives null.
  if ("isGone" in outcome || ("text" in outcome && outcome.text === null))
    return { ...attempt, ending: "navigated" };
  if ("text" in outcome)
    return { ...attempt, ending: "answered", reply: readReply(parseResult(outcome.text)) };

  const threw = attempt.happenings.find((one) => one.kind === "threw");
  if (threw) return { ...attempt, ending: "threw", error: threw.error };
  // Where the draft rejects a result of undefined, Chromium passes it on. A rule reports it on both.
  const gaveNothing = attempt.happenings.some((one) => one.kind === "returned" && one.value === "nothing");
  return gaveNothing
    ? { ...attempt, ending: "answered", reply: readReply("undefined") }
    : { ...attempt, ending: "rejected", error: outcome.rejection };
}
