import { sleep } from "../host/model-context";
import type { CommitReply, QuoteReply, Token } from "./approval";
import type { ConfirmRequest } from "./confirm";
import { resultOfControlFlow } from "./control-flow";
import type { Call } from "./define-tool";
import type { Raw } from "./input";
import { fail, ok, type Failure, type Result } from "./result";
import { isPlainObject } from "./tidy";
import { keepToken, recallToken } from "./unanswered";
import { failureOfRequest, isOutOfDate } from "./unreachable";

export interface AskFirstSteps<Context, Figures, Outcome, Shown> {
  /** The two actions that `defineApproval` gives. */
  quote: (input: Raw) => Promise<QuoteReply<Figures, Outcome>>;
  commit: (token: Token) => Promise<CommitReply<Figures, Outcome>>;
  question: (figures: Figures, call: Call<Context>) => ConfirmRequest | Promise<ConfirmRequest>;
  /** Shows the outcome on the page. It may return a result for the agent, which otherwise gets the outcome. */
  done?: (outcome: Outcome, call: Call<Context>) => Shown | Promise<Shown>;
}

type Ending<Outcome, Shown> = (Shown extends Result ? Shown : { ok: true } & Outcome) | Failure;

const RESEND_AFTER_MS = [300, 1500];
const DOUBLE_CLICK_MS = 600;
const LAPSED = "That offer lapsed while you were deciding, and nothing was done. This is the new one.";
const IN_DOUBT =
  "It may or may not be done. Ask for the same again in this tab to find out: it cannot happen twice.";

/** The same for two calls whose arguments differ only in order. */
function requestOf({ name, raw }: Call<unknown>): string {
  const sorted = (_key: string, value: unknown): unknown =>
    isPlainObject(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value;
  return `webmcp ${name} ${JSON.stringify(raw, sorted)}`;
}

/** The `execute` of a consequential tool: get the server's figures, ask the person, and commit those figures. */
export function askFirst<Figures, Outcome extends object, Context = undefined, Shown = void>(
  steps: AskFirstSteps<Context, Figures, Outcome, Shown>,
): (input: unknown, call: Call<Context>) => Promise<Ending<Outcome, Shown>> {
  const waiting = new Map<string, { signal: AbortSignal; ending: Promise<Result> }>();

  /** The server knows a repeat by its token, so a request or reply that is lost can be sent again. */
  async function send(token: Token, pauses = RESEND_AFTER_MS): Promise<CommitReply<Figures, Outcome>> {
    try {
      return await steps.commit(token);
    } catch (cause) {
      if (resultOfControlFlow(cause)) throw cause;
      // If no earlier attempt could have arrived, there is nothing to be in doubt about.
      if (isOutOfDate(cause) && token.digest && pauses === RESEND_AFTER_MS) throw cause;
      const [pause, ...later] = pauses;
      if (pause) return sleep(pause).then(() => send(token, later));
      return failureOfRequest(cause) ?? fail("unavailable", "No answer came.");
    }
  }

  async function commit(request: string, token: Token): Promise<CommitReply<Figures, Outcome>> {
    // Kept first, because the page may not live to see the answer.
    keepToken(request, { ...token, digest: "" });
    const reply = await send(token).catch((movedOn: unknown) => {
      keepToken(request);
      throw movedOn;
    });
    if (!reply.ok && reply.code === "unavailable") return { ...reply, error: `${reply.error} ${IN_DOUBT}` };
    keepToken(request);
    return reply;
  }

  async function run(request: string, call: Call<Context>): Promise<Result> {
    // A fresh quote for "the first free slot" would pick the next one, so an unanswered commit comes first.
    const unanswered = recallToken(request);
    let reply = await (unanswered ? commit(request, unanswered) : steps.quote(call.raw));

    for (let round = 0; "token" in reply; round++) {
      // The pause keeps the second half of a double click from answering the new question.
      if (round > 0) await sleep(DOUBLE_CLICK_MS);
      const question = await steps.question(reply.figures, call);
      const notice = round > 0 ? `${LAPSED} ${question.notice ?? ""}` : question.notice;
      const approval = await call.confirm({ ...question, notice });
      if (!approval.ok) return approval;
      reply = await commit(request, reply.token);
    }
    if (!reply.ok) return reply;
    const shown = await steps.done?.(reply.done, call);
    return isPlainObject(shown) && "ok" in shown ? (shown as Result) : ok(reply.done);
  }

  /** Clients give up after 30 s without cancelling, and try again. That call joins the one that still waits. */
  async function joinOrRun(call: Call<Context>): Promise<Result> {
    const request = requestOf(call);
    const first = waiting.get(request);
    if (!first) {
      const ending = run(request, call).finally(() => waiting.delete(request));
      waiting.set(request, { signal: call.signal, ending });
      return ending;
    }
    const result = await first.ending;
    const wasWithdrawn = first.signal.aborted && !result.ok && result.code === "cancelled";
    return wasWithdrawn && !call.signal.aborted ? joinOrRun(call) : result;
  }

  return (_input, call) => joinOrRun(call) as Promise<Ending<Outcome, Shown>>;
}
