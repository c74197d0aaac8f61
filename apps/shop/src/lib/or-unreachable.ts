import { fail, type Failure } from "@webmcp-reference/webmcp";

/** A server action rejects when its request or reply is lost. This makes that one more failure to show. */
export function orUnreachable<Outcome>(action: Promise<Outcome>): Promise<Outcome | Failure> {
  return action.catch(() =>
    fail("unavailable", "The shop did not answer. Check the connection and try again."),
  );
}
