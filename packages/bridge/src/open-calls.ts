import { type Outcome, failure, withNotes } from "./result.ts";

/** Under the 30 or 60 s after which clients give up, whether or not they hear of progress. */
export const DEFAULT_WAIT_MS = 25_000;
/** Equal calls that come this close together were sent as a batch. A later one, with the first unanswered, is a retry. */
export const BATCH_MS = 2000;
/** The reason that a client gives when it cancels a request. Any other is taken for a person's Stop. */
const GAVE_UP = /timed?[\s_-]?out|deadline/i;

const EARLIER_RESULT =
  "This is the result of your earlier call with the same input. Nothing was run now. Calling again would run it anew.";

export interface CallRequest {
  name: string;
  /** The same for a call and its retry. */
  key: string;
  /** The client's cancellation of this request. */
  signal: AbortSignal;
  run(signal: AbortSignal): Promise<Outcome>;
}

interface OpenCall {
  name: string;
  key: string;
  startedAt: number;
  controller: AbortController;
  ending: Promise<Outcome>;
  outcome?: Outcome;
  /** Whether a request for it has ended without its outcome. */
  isOwed: boolean;
}

/**
 * Lets a call outlive the request that began it, because a person may take longer than a client will wait.
 * A call is open until the model has been given its outcome, once: in answer to a retry, or beside any other result.
 */
export class OpenCalls {
  readonly #calls = new Set<OpenCall>();
  readonly #waitMs: number;

  constructor(waitMs: number = DEFAULT_WAIT_MS) {
    this.#waitMs = waitMs;
  }

  async answer(request: CallRequest): Promise<Outcome> {
    const { name, key, signal } = request;
    signal.throwIfAborted();
    const isRetried = (call: OpenCall): boolean =>
      call.key === key && (call.isOwed || performance.now() - call.startedAt > BATCH_MS);
    const call = [...this.#calls].find(isRetried) ?? this.#start(request);
    const hadEnded = call.outcome !== undefined;

    const outcome = await this.#wait(call, signal);
    if (signal.aborted && !GAVE_UP.test(String(signal.reason))) {
      this.#calls.delete(call);
      call.controller.abort();
    }
    if (!outcome || signal.aborted) {
      call.isOwed = true;
      return failure(
        `${name} has not finished: it is still waiting, most likely for the person to answer in the browser window. ` +
          "Tell them so, then call it again with the same input. That waits for this same call, and starts no other.",
      );
    }
    this.#calls.delete(call);
    return withNotes(outcome, hadEnded ? [EARLIER_RESULT] : []);
  }

  /** Closes the calls that ended while nobody was waiting, and gives a note on each. */
  takeNews(): string[] {
    return [...this.#calls].flatMap((call) => {
      if (!call.isOwed || !call.outcome) return [];
      this.#calls.delete(call);
      const verb = call.outcome.isError ? "failed" : "finished";
      return `Your earlier call of ${call.name} has ${verb}, so do not call it again to find out. Its result: ${call.outcome.text}`;
    });
  }

  #start(request: CallRequest): OpenCall {
    const { name, key } = request;
    const controller = new AbortController();
    const ending = request.run(controller.signal).then((outcome) => (call.outcome = outcome));
    const call: OpenCall = { name, key, controller, ending, startedAt: performance.now(), isOwed: false };
    // A request that is still waiting reports the error.
    ending.catch(() => this.#calls.delete(call));
    this.#calls.add(call);
    return call;
  }

  /** Gives undefined if the time runs out or the client cancels. */
  #wait(call: OpenCall, signal: AbortSignal): Promise<Outcome | undefined> {
    const { promise, resolve } = Promise.withResolvers<undefined>();
    const timer = setTimeout(resolve, this.#waitMs);
    signal.addEventListener("abort", () => resolve(undefined));
    return Promise.race([call.ending, promise]).finally(() => clearTimeout(timer));
  }
}
