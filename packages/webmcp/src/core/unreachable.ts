import { resultOfControlFlow } from "./control-flow";
import { fail, type Failure } from "./result";

/** How `refuseOversize` begins its reply. Next.js gives the page that text and not the status. */
export const TOO_LARGE = "That is too large to send";

const OUT_OF_DATE = "This site has been updated since the page was opened. Reload the page, then try again.";

/** Next.js's name for an action that the server's present build does not have, and so did not run. */
export const isOutOfDate = (thrown: unknown): boolean => Object(thrown).name === "UnrecognizedActionError";

/** The failure that a rejected server action stands for, where its cause can be told. */
export function failureOfRequest(thrown: unknown): Failure | undefined {
  if (!(thrown instanceof Error)) return undefined;
  if (isOutOfDate(thrown)) return fail("unavailable", OUT_OF_DATE);
  if (thrown.message.startsWith(TOO_LARGE)) return fail("invalid_input", thrown.message);
  // Each browser words a failed fetch in its own way.
  return thrown instanceof TypeError &&
    /^(Failed to fetch|NetworkError|Load failed|network error)/.test(thrown.message)
    ? fail("unavailable", "The connection to the site is lost. Check it, then try again.")
    : undefined;
}

/** A server action rejects when its request or reply is lost. This makes that one more failure to show. */
export function orUnreachable<Outcome>(action: Promise<Outcome>): Promise<Outcome | Failure> {
  return action.catch((thrown: unknown) => {
    if (resultOfControlFlow(thrown)) throw thrown;
    return failureOfRequest(thrown) ?? fail("unavailable", "The site did not answer. Try again soon.");
  });
}
