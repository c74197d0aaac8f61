import type { CommitReply, Done, QuoteReply, Token } from "../core/approval";
import { checkInput, type Unchecked } from "../core/input";
import { fail, ok, type Result } from "../core/result";
import type { InputOf, OutputOf, Schema } from "../core/schema";
import { orUnavailable } from "./or-unavailable";
import { covers, isToken, issueToken } from "./token";

type Awaitable<Value> = Value | Promise<Value>;

export type FiguresOf<Quoted> = Exclude<Extract<Quoted, { ok: true }>, { done: unknown }>;

export interface ApprovalSteps<Input, Quoted, Outcome extends object> {
  /**
   * Works out the figures, and changes nothing. It runs again before the commit, and the approval holds only
   * if it gives the same. Where nothing is left to do, it returns `ok({ done: outcome })`.
   */
  quote: (input: Input) => Awaitable<Quoted>;
  /** Acts on the approved figures, and stores `key` with the change. Give that column a unique index. */
  commit: (figures: FiguresOf<Quoted>, key: string) => Awaitable<Result<Outcome>>;
  /** The outcome of the commit that stored `key`, if there was one. */
  find: (key: string) => Awaitable<NoInfer<Outcome> | undefined>;
}

export interface Approval<Of extends Schema, Figures, Outcome> {
  quote: (input: Unchecked<InputOf<Of>>) => Promise<QuoteReply<Figures, Outcome>>;
  commit: (token: Token) => Promise<CommitReply<Figures, Outcome>>;
}

const LAPSED = "The quote has changed or expired, so nothing was done.";

/** The server's half of `askFirst`: two actions, of which the second does only what the first has quoted. */
export function defineApproval<Of extends Schema, Quoted extends Result, Outcome extends object>(
  schema: Of,
  steps: ApprovalSteps<OutputOf<Of>, Quoted, Outcome>,
): Approval<Of, FiguresOf<Quoted>, Outcome> {
  type Figures = FiguresOf<Quoted>;
  type Reply = CommitReply<Figures, Outcome>;
  const committing = new Map<string, Promise<Reply>>();

  async function quote(sent: unknown, key: string): Promise<QuoteReply<Figures, Outcome>> {
    const parsed = await checkInput(schema, sent);
    if (!parsed.ok) return parsed;
    const quoted = await steps.quote(parsed.input);
    if (!quoted.ok) return quoted;
    if ("done" in quoted) return quoted as Done<Outcome>;
    return ok({ figures: quoted as Figures, token: await issueToken(quoted, parsed.raw, key) });
  }

  /** Gives the figures if the token still covers them, and otherwise the reply that says why not. */
  async function recheck(token: Token): Promise<{ approved: Figures } | Reply> {
    const now = await quote(token.input, token.key);
    if (!("token" in now)) return now;
    if (await covers(token, now.figures)) return { approved: now.figures };
    return fail("conflict", LAPSED, { figures: now.figures, token: now.token });
  }

  async function attempt(token: Token): Promise<Reply> {
    const before = await recheck(token);
    if (!("approved" in before)) return before;
    const outcome = await steps.commit(before.approved, token.key);
    if (outcome.ok) return ok({ done: outcome });
    if (outcome.code !== "conflict") return outcome;
    // It lost a race in the last moment, and a fresh quote says best what can be had now.
    const after = await recheck(token);
    return "approved" in after ? outcome : after;
  }

  async function commitOnce(token: Token): Promise<Reply> {
    const earlier = await steps.find(token.key);
    if (earlier) return ok({ done: earlier });
    const reply = await attempt(token);
    // Whatever stood in the way may be this very commit, sent to another process.
    const twin = !reply.ok && (await steps.find(token.key));
    return twin ? ok({ done: twin }) : reply;
  }

  return {
    quote: async (sent) => orUnavailable(() => quote(sent, crypto.randomUUID())),
    async commit(token) {
      if (!isToken(token)) return fail("invalid_input", "The token must be one that a quote gave.");
      // A repeat waits for its original, and then finds it.
      const inTurn = (): Promise<Reply> => orUnavailable(() => commitOnce(token));
      const reply = Promise.resolve(committing.get(token.key)).then(inTurn, inTurn);
      committing.set(token.key, reply);
      return reply.finally(() => committing.get(token.key) === reply && committing.delete(token.key));
    },
  };
}
