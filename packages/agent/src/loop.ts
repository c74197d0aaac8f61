import { makeCall } from "./call.ts";
import { callsIn, closeOpenCalls, giveUpRunningCalls, sinceRequest } from "./conversation.ts";
import { expectProgress, expectTurnsLeft } from "./progress.ts";
import { messageOf, RunError, type Ending, type Run } from "./run.ts";
import { takeTurn } from "./turn.ts";

/** Works on the latest request from wherever the conversation stands, in this document or the next. Never rejects. */
export async function runAgent(run: Run): Promise<Ending> {
  const { conversation, signal } = run;
  try {
    giveUpRunningCalls(conversation);
    dropBrokenReply(run);
    while (await advance(run)) signal.throwIfAborted();
    return { reason: "done" };
  } catch (cause) {
    closeOpenCalls(conversation);
    if (signal.aborted) return { reason: "stopped" };
    if (cause instanceof RunError) return { reason: "failed", fault: cause.fault, message: cause.message };
    return { reason: "failed", fault: "page", message: `The agent could not go on. ${messageOf(cause)}` };
  } finally {
    run.onChange?.();
  }
}

/** Makes the next call, or else asks the model. False once the model has answered without a call. */
async function advance(run: Run): Promise<boolean> {
  const recent = sinceRequest(run.conversation);
  if (recent.findLast(({ kind }) => kind !== "notice")?.kind === "reply") return false;
  expectProgress(recent);

  // One at a time, because each call can change the page's tools.
  const call = callsIn(recent).find(({ state }) => state === "proposed");
  if (call) await makeCall(run, call);
  else {
    expectTurnsLeft(recent, run.maxTurns);
    await takeTurn(run);
  }
  run.onChange?.();
  return true;
}

/** A reply that a page load or a fault cut short is asked for again. */
function dropBrokenReply({ conversation: { entries } }: Run): void {
  const index = entries.findLastIndex(({ kind }) => kind !== "notice");
  const last = entries[index];
  if (last?.kind === "reply" && !last.message) entries.splice(index, 1);
}
