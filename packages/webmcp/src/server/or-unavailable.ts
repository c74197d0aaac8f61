import { fail, type Failure } from "../core/result";
import { redactError } from "./redact";

/** The digests of what Next.js throws for `redirect()`, `notFound()` and its own changes of rendering. */
const NEXT_DIGEST =
  /^(NEXT_|DYNAMIC_SERVER_USAGE|BAILOUT_TO_CLIENT_SIDE_RENDERING|HANGING_PROMISE_REJECTION)/;

/** React Router and TanStack Start throw a Response to the same end. */
const isControlFlow = (thrown: unknown): boolean =>
  thrown instanceof Response || NEXT_DIGEST.test(String(Object(thrown).digest));

/** Turns a throw into `unavailable`, and logs no personal data. The framework's own throws go through. */
export async function orUnavailable<Outcome>(
  work: () => Outcome | Promise<Outcome>,
  { reply = "The site could not finish this. Try again in a moment.", log = "An action threw." } = {},
): Promise<Outcome | Failure> {
  try {
    return await work();
  } catch (cause) {
    if (isControlFlow(cause)) throw cause;
    console.error(log, redactError(cause));
    return fail("unavailable", reply);
  }
}
