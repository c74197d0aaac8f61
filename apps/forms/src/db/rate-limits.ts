import { fail, ok, type Result } from "@webmcp-reference/webmcp";
import { RateLimiterPostgres } from "rate-limiter-flexible";
import { pool, sha256 } from "./client.ts";

/**
 * How many of each are allowed in ten minutes. None counts by network address, which a whole room shares.
 * A visitor can drop their cookie, so what could harm someone else is also counted against its target.
 */
const LIMITS = {
  request: { what: "new requests", visitor: 10, target: 200 },
  message: { what: "changes to tickets", visitor: 30, target: 200 },
  lookup: { what: "failed ticket checks", visitor: 10, target: 100 },
  signIn: { what: "failed sign-ins", visitor: 5, target: 200 },
  draft: { what: "changes to a claim", visitor: 120, target: Infinity },
};
type Kind = keyof typeof LIMITS;

export interface Subjects {
  visitor: string;
  target?: string;
}

// The counts are rows, so every server process sees the same ones.
const limiter = new RateLimiterPostgres({
  storeClient: pool,
  storeType: "pool",
  tableName: "rate_limits",
  tableCreated: true,
  duration: 600,
  points: 1,
});

const keyOf = (kind: Kind, scope: keyof Subjects, subject: string): string =>
  `${kind}:${scope}:${sha256(subject)}`;
const SCOPES = ["visitor", "target"] as const;

/** Counts one attempt. The visitor comes first, so that one who is refused uses up nobody else's share. */
export async function countAttempt(kind: Kind, subjects: Subjects): Promise<Result> {
  for (const scope of SCOPES) {
    const subject = subjects[scope];
    if (subject === undefined) continue;
    const { consumedPoints, msBeforeNext } = await limiter.penalty(keyOf(kind, scope, subject));
    if (consumedPoints <= LIMITS[kind][scope]) continue;
    const retryAfterSeconds = Math.ceil(msBeforeNext / 1000);
    const wait = `${Math.ceil(retryAfterSeconds / 60)} min`;
    return fail("rate_limited", `There have been too many ${LIMITS[kind].what}. Try again in ${wait}.`, {
      retryAfterSeconds,
    });
  }
  return ok({});
}

/** Takes back an attempt, such as a guess that was right. Counting before the guess keeps parallel ones under the limit too. */
export async function forgiveAttempt(kind: Kind, subjects: Subjects, count = 1): Promise<void> {
  for (const scope of SCOPES) {
    const subject = subjects[scope];
    if (subject === undefined) continue;
    const key = keyOf(kind, scope, subject);
    // Below zero, the count would be credit towards later attempts.
    if ((await limiter.reward(key, count)).consumedPoints < 0) await limiter.delete(key);
  }
}
