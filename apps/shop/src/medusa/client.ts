import "server-only";
import Medusa, { FetchError } from "@medusajs/js-sdk";
import { fail, ok, redactError, type Failure, type Result } from "@webmcp-reference/webmcp";
import * as z from "zod/mini";

interface Request<Schema> {
  /** Replies are checked, so that a broken one is never mistaken for "no items". */
  reply: Schema;
  method?: "GET" | "POST" | "DELETE";
  query?: Record<string, unknown>;
  body?: Record<string, unknown>;
  token?: string;
  /** Turns an expected refusal into a failure. The SDK keeps only Medusa's status and message. */
  refused?: (message: string, status: number) => Failure | false;
  /** What to do when there is no usable reply, and so no telling whether a write happened. */
  advice?: string;
}

export const SIGN_IN_FIRST = fail("unauthorized", "This needs an account. Sign in, then try again.", {
  hint: "Only the person can sign in, at /sign-in.",
});

const TOO_BUSY = fail(
  "rate_limited",
  "The shop is too busy just now, so this request changed nothing. Try again in a moment.",
);
const STILL_SAVING = fail("unavailable", "An earlier change is still being saved. Try again in a moment.");
/** What the backend's queue answers to a request that it has not begun. */
const NOT_BEGUN: Record<number, Failure> = { 423: STILL_SAVING, 429: TOO_BUSY };

/** The only way to Medusa. It never throws, and it never waits without limit. */
export async function request<Schema extends z.ZodMiniType>(
  path: string,
  { reply, method = "GET", query, body, token, refused, advice = "Try again in a moment." }: Request<Schema>,
): Promise<Result<{ data: z.output<Schema> }>> {
  const readTimeoutMs = Number(process.env.MEDUSA_TIMEOUT_MS) || 10_000;
  const timeoutMs = method === "GET" ? readTimeoutMs : 3 * readTimeoutMs;
  try {
    // A shared SDK would be one `auth.login()` away from serving every visitor with the same token.
    const { client } = new Medusa({
      baseUrl: process.env.MEDUSA_BACKEND_URL || "http://127.0.0.1:4105",
      publishableKey: process.env.MEDUSA_PUBLISHABLE_KEY || "pk_larch_and_spoke",
    });
    // Unlike the `store.*` shorthands, `client.fetch` takes a signal.
    const json = await client.fetch(path, {
      method,
      query,
      body,
      headers: {
        // The last third is for the work itself, so that a request that starts is also heard to end.
        "x-start-within-ms": String(Math.round((timeoutMs * 2) / 3)),
        ...(token && { authorization: `Bearer ${token}` }),
      },
      signal: AbortSignal.timeout(timeoutMs),
    });
    return ok({ data: z.parse(reply, json) });
  } catch (cause) {
    if (cause instanceof FetchError && cause.status && cause.status < 500) {
      const refusal =
        NOT_BEGUN[cause.status] ||
        refused?.(cause.message, cause.status) ||
        (token && cause.status === 401 && SIGN_IN_FIRST);
      if (refusal) return refusal;
    }
    // The rest of the path may hold a cart's id, and Medusa's message may quote what the visitor typed.
    const why = cause instanceof FetchError ? `status ${cause.status}` : redactError(cause).message;
    console.error(`Medusa failed on ${method} ${path.split("/", 3).join("/")}: ${why}`);
    return fail("unavailable", `The shop is not answering properly. ${advice}`);
  }
}
