import {
  createModel,
  runAgent,
  tidySettings,
  tryAttack,
  type Ask,
  type Conversation,
  type DefenceName,
  type Ending,
  type ModelSettings,
  type Run,
} from "@webmcp-reference/agent";
import { outlastNavigation } from "../journeys/step.ts";
import { messageOf } from "../json.ts";
import { isJourneyBusy } from "../state/state.ts";
import type { KeyHolder } from "./key.ts";
import { agentPage } from "./page.ts";
import { watchPolicy } from "./policy.ts";
import { recordedRun } from "./recording.ts";
import { hasModel } from "./state.ts";
import type { ChatStore } from "./store.ts";

/** Runs the agent's loop in this document: for a model, a recorded run or a practice attack, one at a time. */
export class Runner {
  readonly #store: ChatStore;
  readonly #keys: KeyHolder;
  #work: AbortController | undefined;
  #onAnswer: ((isAllowed: boolean) => void) | undefined;

  constructor(store: ChatStore, keys: KeyHolder) {
    this.#store = store;
    this.#keys = keys;
  }

  get isFree(): boolean {
    return !this.#work && !this.#store.chat.activity && !isJourneyBusy(this.#store.model.state);
  }

  /** A request that cannot be sent stays in its box. */
  send(): void {
    if (!this.isFree || !this.#store.chat.draft.trim()) return;
    try {
      this.#settings();
    } catch (cause) {
      return this.#store.send("draftRefused", messageOf(cause));
    }
    this.#store.send("draftSent");
    void this.carryOn();
  }

  resume(): void {
    if (!this.isFree) return;
    this.#store.send("resumed");
    void this.carryOn();
  }

  playRecording(request: string): void {
    if (!this.isFree) return;
    this.#store.send("recordingBegan", request);
    void this.carryOn();
  }

  /** Takes up the conversation, if the state says that it is running. */
  async carryOn(): Promise<void> {
    const store = this.#store;
    if (this.#work || store.chat.activity !== "chat") return;
    const work = (this.#work = new AbortController());
    const conversation = structuredClone(store.chat.conversation);
    const onChange = (): void => {
      if (this.#work === work) store.send("conversationGrew", structuredClone(conversation));
    };
    const ending = await this.#converse(conversation, onChange, work.signal).catch((cause: unknown): Ending =>
      work.signal.aborted ? { reason: "stopped" } : { reason: "failed", message: messageOf(cause) },
    );
    if (this.#finish(work)) store.send("ended", ending);
  }

  async practise(defence: DefenceName): Promise<void> {
    if (!this.isFree) return;
    const store = this.#store;
    const work = (this.#work = new AbortController());
    store.send("practiceBegan", defence);
    const onChange = (conversation: Conversation): void => {
      if (this.#work === work) store.send("practiceGrew", structuredClone(conversation));
    };
    const options = { ask: this.#ask, onChange, signal: work.signal };
    const { succeeded, verdict } = await tryAttack(defence, store.chat.defences, options);
    const outcome = work.signal.aborted ? undefined : { succeeded, verdict };
    if (this.#finish(work)) store.send("practiceEnded", outcome);
  }

  answer(isAllowed: boolean): void {
    this.#onAnswer?.(isAllowed);
  }

  /** Also cancels the call that is running, which closes a site's dialog. */
  stop(): void {
    this.#work?.abort();
  }

  /** Stops, and lets nothing more of this work reach the state. */
  abandon(): void {
    const work = this.#work;
    this.#work = undefined;
    work?.abort();
  }

  /** False if the work was abandoned. */
  #finish(work: AbortController): boolean {
    if (this.#work !== work) return false;
    this.abandon();
    return true;
  }

  #settings(): Required<ModelSettings> {
    const { chat } = this.#store;
    if (!hasModel(chat)) throw new Error("No model is set, so nothing can answer that. Set one under Model.");
    if (this.#keys.isLost) throw new Error("The key did not survive a page load. Give it again under Model.");
    return tidySettings({ ...chat.settings, apiKey: this.#keys.key });
  }

  async #converse(conversation: Conversation, onChange: () => void, signal: AbortSignal): Promise<Ending> {
    const { model, chat } = this.#store;
    const run: Omit<Run, "model" | "page"> = {
      conversation,
      defences: chat.defences,
      ask: this.#ask,
      onChange,
      signal,
    };
    if (chat.recording) return runAgent({ ...run, ...(await recordedRun(this.#store, signal)) });

    const settings = this.#settings();
    const whyBlocked = watchPolicy(settings.baseUrl, model.options.policyHint, signal);
    const ending = await runAgent({ ...run, model: createModel(settings), page: agentPage(model, "agent") });
    if (ending.fault !== "provider") return ending;
    // A navigation cuts a request off, which is no failure: the next document asks again.
    await outlastNavigation({ model, signal });
    return { ...ending, message: (await whyBlocked()) ?? ending.message };
  }

  readonly #ask: Ask = async ({ tool, input }, signal) => {
    const store = this.#store;
    signal.throwIfAborted();
    const isAllowed = await new Promise<boolean>((resolve) => {
      this.#onAnswer = resolve;
      signal.addEventListener("abort", () => resolve(false));
      store.send("asked", { id: crypto.randomUUID(), tool: tool.name, origin: tool.origin, input });
    });
    signal.throwIfAborted();
    store.send("answered");
    if (isAllowed) await outlastNavigation({ model: store.model, signal });
    return isAllowed;
  };
}
