// What passes between `askFirst` in the page and `defineApproval` on the server.
import type { Raw } from "./input";
import type { Failure } from "./result";

/** Names one quote. The server trusts none of it: it quotes `input` again and compares. */
export interface Token {
  input: Raw;
  /** The idempotency key. It stays the same when the person has to be asked again. */
  key: string;
  expires: number;
  /** A hash of the figures and the rest of this token. Left empty, the token only asks what became of it. */
  digest: string;
}

export interface Quote<Figures> {
  figures: Figures;
  token: Token;
}

export interface Done<Outcome> {
  ok: true;
  done: Outcome;
}

export type QuoteReply<Figures, Outcome> = ({ ok: true } & Quote<Figures>) | Done<Outcome> | Failure;

/** A commit whose figures no longer hold is a `conflict` that carries the new quote. */
export type CommitReply<Figures, Outcome> = Done<Outcome> | (Failure & Quote<Figures>) | Failure;
