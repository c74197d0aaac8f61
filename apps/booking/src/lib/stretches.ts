import type { Span } from "./free-slots.ts";
import { DAY } from "./policy.ts";

const FIRST_LENGTH = 2 * DAY;
const GROWTH = 8;

/** Cuts a span into ever longer parts, so that a search reads little if it ends early, and a year takes four reads. */
export function* stretchesOf(span: Span): Generator<Span, undefined> {
  for (let from = span.from, length = FIRST_LENGTH; from < span.until; from += length, length *= GROWTH) {
    yield { from, until: Math.min(from + length, span.until) };
  }
}
