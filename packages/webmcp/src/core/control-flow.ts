import { fail, ok, type Result } from "./result";

/**
 * Next.js rejects an action's promise in the page when the action calls `redirect()` or `notFound()`, and
 * moves the page itself. This gives the result that such a rejection stands for, and nothing for a real error.
 */
export function resultOfControlFlow(thrown: unknown): Result | undefined {
  const [kind, status, redirectedTo] = String(Object(thrown).digest).split(";");
  if (kind === "NEXT_REDIRECT") return ok({ redirectedTo });
  if (kind !== "NEXT_HTTP_ERROR_FALLBACK") return undefined;
  return fail(status === "404" ? "not_found" : "unauthorized", `The site answered ${status}.`);
}
