import { fail, type Failure } from "@webmcp-reference/webmcp";

/** For a request that got no answer at all. */
export const unreachable = (): Failure =>
  fail("unavailable", "The workshop's site did not answer. Check the connection, then try again.");
