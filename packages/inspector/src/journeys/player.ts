import { messageOf } from "../json.ts";
import type { Model } from "../model.ts";
import { isActive, newRun } from "../place.ts";
import type { Journey } from "./format.ts";
import { readJourneys } from "./read.ts";
import { begin } from "./begin.ts";
import { playStep, type Playing } from "./step.ts";
import { waitUntil } from "./wait.ts";

/** The scripted agent. It makes calls and checks what comes of them, and never answers for the person. */
export class Player {
  readonly #model: Model;
  #loop: AbortController | undefined;

  constructor(model: Model) {
    this.#model = model;
  }

  /** Fetches the journey file, then carries on with a run that a navigation cut short. */
  async load(url: string): Promise<void> {
    const model = this.#model;
    try {
      const response = await fetch(url).catch((cause: unknown) => {
        throw new Error(`${url} could not be fetched: ${messageOf(cause)}`);
      });
      if (!response.ok) throw new Error(`${url} could not be fetched: HTTP ${response.status}.`);
      model.journeys = readJourneys(new Uint8Array(await response.arrayBuffer()), url);
      const { step, status } = model.place.run;
      // The file may have been edited since the place was saved.
      if (!model.journey?.steps[status === "passed" ? step - 1 : step]) model.place.run = newRun(0);
      this.forgetAbandonedRun();
    } catch (cause) {
      model.journeys = new Error(messageOf(cause));
    }
    model.changed();
    void this.#advance();
  }

  /** On arriving at a page. A journey that sets itself up is better played afresh than taken up where it was left. */
  forgetAbandonedRun(): void {
    const { journey, place } = this.#model;
    const { run } = place;
    // A form that navigates is the one call that is meant to be cut short.
    const isLost = run.calls[run.step]?.state === "interrupted" && journey?.steps[run.step]?.result !== null;
    if (journey?.setUp && (isLost || !isActive(run))) place.run = newRun(run.journey);
  }

  /** "stepping" pauses again after one call. A finished journey starts over. */
  play(status: "playing" | "stepping"): void {
    const model = this.#model;
    if (["passed", "failed"].includes(model.place.run.status)) this.restart();
    const { run } = model.place;
    if (run.status === "ready") run.isStarting = true;
    Object.assign(run, { status, notice: undefined });
    model.changed();
    void this.#advance();
  }

  /** A call in flight is left to finish. */
  pause(): void {
    const { run } = this.#model.place;
    if (isActive(run)) run.status = "paused";
    this.#model.changed();
  }

  restart(journey: number = this.#model.place.run.journey): void {
    this.stop();
    this.#model.update({ run: newRun(journey) });
  }

  /** Ends the work in this document, and cancels the script's call in flight. */
  stop(): void {
    this.#loop?.abort();
    this.#loop = undefined;
    for (const { id } of Object.values(this.#model.place.run.calls)) this.#model.cancellers.get(id)?.abort();
  }

  async #advance(): Promise<void> {
    const model = this.#model;
    const { journey } = model;
    const { run } = model.place;
    if (this.#loop || !journey) return;
    const { signal } = (this.#loop = new AbortController());
    try {
      if (isActive(run) && run.isStarting) await begin({ model, run, signal }, journey);
      while (isActive(run)) await playNext({ model, run, signal }, journey);
    } catch (cause) {
      if (!signal.aborted) Object.assign(run, { status: "failed", notice: messageOf(cause) });
    }
    if (signal.aborted) return;
    this.#loop = undefined;
    model.changed();
  }
}

async function playNext(playing: Playing, { steps }: Journey): Promise<void> {
  const { model, run, signal } = playing;
  const step = steps[run.step];
  if (step && !(await playStep(playing, step))) return;
  run.step += 1;
  if (run.step >= steps.length) run.status = "passed";
  else if (run.status === "stepping") run.status = "paused";
  model.changed();
  await waitUntil(() => run.status !== "playing", model.place.pauseMs, signal);
}
