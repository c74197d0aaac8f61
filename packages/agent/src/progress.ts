import { callsIn, type CallEntry, type Entry } from "./conversation.ts";
import { RunError } from "./run.ts";

const TRIES = 3;

const fingerprint = ({ tool, input, state, result }: CallEntry): string =>
  JSON.stringify([tool, input, state, result]);

/** Throws if the model is stuck. The same call with a new result, such as adding one more to a cart, is progress. */
export function expectProgress(entries: Entry[]): void {
  const latest = callsIn(entries)
    .filter(({ state }) => state !== "proposed")
    .slice(-TRIES);
  const last = latest[TRIES - 1];
  if (!last) return;
  if (latest.every(({ isMalformed }) => isMalformed)) {
    throw new RunError(
      "model",
      `The model made ${TRIES} malformed tool calls in a row. It was last told: “${last.told}” Try a model that is better with tools.`,
    );
  }
  if (new Set(latest.map(fingerprint)).size === 1) {
    throw new RunError(
      "model",
      `The model is in a loop: it called ${last.tool} ${TRIES} times in a row with the same input and outcome. Try other words, or another model.`,
    );
  }
}

/** Ends the longer loops, which never repeat one call. */
export function expectTurnsLeft(entries: Entry[], maxTurns = 30): void {
  if (entries.filter(({ kind }) => kind === "reply").length < maxTurns) return;
  throw new RunError(
    "model",
    `The model has taken ${maxTurns} turns without finishing, and may be in a loop. Send another message if it should go on.`,
  );
}
