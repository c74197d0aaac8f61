import type { Result } from "@webmcp-reference/webmcp";

/** After this long, the same request is taken for a new wish and not for another try. */
export const REPEAT_WITHIN_MS = 120_000;

declare global {
  var unansweredMedusaWrites: Set<{ request: string; key: string }> | undefined;
}

// Global, because Next.js may load more than one copy of this module.
const unanswered = (globalThis.unansweredMedusaWrites ??= new Set());

/**
 * Gives a write a new key, unless it repeats one that got no answer: Medusa then knows it by the old key.
 * A person or an agent who tries again sends no key of their own, so the request itself has to tell.
 */
export async function withRepeatKey<Data extends object>(
  request: string,
  send: (key: string) => Promise<Result<Data>>,
): Promise<Result<Data>> {
  const earlier = [...unanswered].find((write) => write.request === request);
  if (earlier) unanswered.delete(earlier);
  const write = { request, key: earlier?.key ?? crypto.randomUUID() };

  const result = await send(write.key);
  if (!result.ok && (result.code === "unavailable" || (earlier && result.code === "rate_limited"))) {
    unanswered.add(write);
    setTimeout(() => unanswered.delete(write), REPEAT_WITHIN_MS).unref();
  }
  return result;
}
