import type { Result } from "@webmcp-reference/webmcp";
import type { Product, Review, ShippingOption, TrackedOrder } from "#lib/types.ts";

/** How old an answer the caller can use, in milliseconds. */
export const MAX_AGE = {
  fresh: 0,
  /** For the page that a tool opens: it shows what the tool has just fetched. */
  justFetched: 2000,
  /** For prices and stock in a list. The cart and the order never rely on these. */
  listing: 10_000,
  /** For turning a name into an id. */
  names: 120_000,
};

type Recall<Data extends object> = (
  key: string,
  maxAge: number,
  load: () => Promise<Result<Data>>,
) => Promise<Result<Data>>;
type Remembered<Data extends object> = Recall<Data> & { forget: (key: string) => void };

/** A short memory of answers in this process. Callers share a request in flight; failures are not kept. */
function recentAnswers<Data extends object>(): Remembered<Data> {
  const entries = new Map<string, { askedAt: number; answer: Promise<Result<Data>> }>();

  const recall: Recall<Data> = async (key, maxAge, load) => {
    const known = entries.get(key);
    if (known && Date.now() - known.askedAt < maxAge) return known.answer;

    const entry = { askedAt: Date.now(), answer: load() };
    const forget = (): boolean => entries.get(key) === entry && entries.delete(key);
    entries.set(key, entry);
    setTimeout(forget, MAX_AGE.names).unref();
    const answer = await entry.answer;
    if (!answer.ok) forget();
    return answer;
  };
  return Object.assign(recall, { forget: (key: string) => void entries.delete(key) });
}

interface Memories {
  catalog: Remembered<{ products: Product[] }>;
  product: Remembered<{ product: Product }>;
  reviews: Remembered<{ reviews: Review[] }>;
  orders: Remembered<{ orders: TrackedOrder[]; isGuest: boolean }>;
  shippingOptions: Remembered<{ options: ShippingOption[] }>;
}

declare global {
  var recentMedusaAnswers: Memories | undefined;
}

// Global, because Next.js loads one copy of this module for server actions and another for pages.
export const recent: Memories = (globalThis.recentMedusaAnswers ??= {
  catalog: recentAnswers(),
  product: recentAnswers(),
  reviews: recentAnswers(),
  orders: recentAnswers(),
  shippingOptions: recentAnswers(),
});
