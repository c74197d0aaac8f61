import { messageOf } from "../json.ts";
import type { Model } from "../model.ts";
import { isActive } from "../place.ts";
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
      model.send("journeysLoaded", readJourneys(new Uint8Array(await response.arrayBuffer()), url));
    } catch (cause) {
      model.send("journeysFailed", messageOf(cause));
    }
    void this.#advance();
  }

  play(status: "playing" | "stepping"): void {
    this.#model.send("journeyPlayed", status);
    void this.#advance();
  }

  restart(journey: number = this.#model.place.run.journey): void {
    this.stop();
    this.#model.send("journeyChosen", journey);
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
    if (this.#loop || !journey) return;
    const { signal } = (this.#loop = new AbortController());
    try {
      if (isActive(model.place.run) && model.place.run.isStarting)
        await begin({ model, signal }, journey, () => model.send("siteSetUp"));
      while (isActive(model.place.run)) await playNext({ model, signal }, journey);
    } catch (cause) {
      if (!signal.aborted) model.send("stepFailed", messageOf(cause));
    }
    if (!signal.aborted) this.#loop = undefined;
  }
}

async function playNext(playing: Playing, { steps }: Journey): Promise<void> {
  const { model, signal } = playing;
  const step = steps[model.place.run.step];
  if (step && !(await playStep(playing, step))) return;
  signal.throwIfAborted();
  model.send("stepPassed");
  await waitUntil(() => model.place.run.status !== "playing", model.place.pauseMs, signal);
}
