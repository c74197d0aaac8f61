import { fail, redactError, type Result } from "@webmcp-reference/webmcp";

/** Lets a page or an action carry on when the database is away. The cause goes to the log only. */
export async function orUnavailable<Data extends object>(
  work: () => Promise<Result<Data>>,
): Promise<Result<Data>> {
  try {
    return await work();
  } catch (cause) {
    console.error("The desk could not use its database.", redactError(cause));
    return fail("unavailable", "The desk cannot reach its records just now. Try again in a minute.");
  }
}
