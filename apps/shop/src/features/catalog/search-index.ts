import MiniSearch, { type SearchOptions } from "minisearch";
import type { Product } from "#lib/types.ts";
import { words } from "#lib/words.ts";

const SHORTEST_ENDING = 4;

const FIELDS: Record<string, (product: Product) => string> = {
  // Hyphenated words count closed up as well, so that "multitool" finds "Multi-Tool".
  title: ({ title }) => `${title} ${title.replaceAll("-", "")}`,
  category: ({ categories }) => categories.map(({ name }) => name).join(" "),
  // So that "glasses" finds "Sunglasses", and "lamp" a headlamp.
  endings: ({ title }) => words(title).flatMap(endingsOf).join(" "),
  text: ({ subtitle, description, variants }) =>
    [subtitle, description, ...variants.map(({ title }) => title)].join(" "),
};
const NAMES = ["title", "category", "endings"];

/** Words that ask for something and do not say what. Left in, "good" would find a kit that fixes a flat "for good". */
const ASKING = new Set(
  words(
    "i im me we you it is are do does have has can could would want need like look looking find show buy get " +
      "please some something any good best great nice top cheap cheapest review rated rating my to that",
  ),
);

/** Only where what comes before could be a word too, which takes three letters. */
function endingsOf(word: string): string[] {
  const count = word.length - SHORTEST_ENDING - 2;
  return Array.from({ length: Math.max(count, 0) }, (_, index) => word.slice(index + 3));
}

const indexes = new WeakMap<readonly Product[], MiniSearch<Product>>();

function indexOf(products: readonly Product[]): MiniSearch<Product> {
  const known = indexes.get(products);
  if (known) return known;
  const index = new MiniSearch<Product>({
    fields: Object.keys(FIELDS),
    extractField: (product, field) => FIELDS[field]?.(product) ?? product.id,
    tokenize: words,
    searchOptions: { boost: { title: 3, category: 2 } },
  });
  index.addAll(products);
  indexes.set(products, index);
  return index;
}

/** A word that the catalog has is taken as it is. Any other may be unfinished or misspelt. */
function forgiving(index: MiniSearch<Product>): SearchOptions {
  const isUnknown = (term: string): boolean => index.search(term).length === 0;
  return {
    prefix: (term) => term.length > 2 && isUnknown(term),
    fuzzy: (term) => term.length > 4 && isUnknown(term) && (term.length > 5 ? 2 : 1),
  };
}

/** In English the thing itself ends the first phrase: "a front light for my bike" gives light, front, bike. */
function mostTellingFirst(query: string): string[] {
  const phrases = query.split(/\b(?:for|with|in|on|to|my|that|which|under)\b|,/i);
  return phrases.flatMap((phrase) => words(phrase).toReversed()).filter((word) => !ASKING.has(word));
}

/** The products that a query asks for, best first. Each word narrows them, unless it would leave none. */
export function matching(query: string, products: readonly Product[]): Product[] {
  const index = indexOf(products);
  const options = forgiving(index);
  const terms = mostTellingFirst(query);
  const ranked = index.search(terms.join(" "), options);

  // Descriptions come second, or "helmet" would find every cap that fits under one.
  const narrowBy = (fields?: string[]): Set<unknown> =>
    terms.reduce((kept, term) => {
      const hits = new Set(index.search(term, { ...options, ...(fields && { fields }) }).map(({ id }) => id));
      const both = kept.size > 0 ? kept.intersection(hits) : hits;
      return both.size > 0 ? both : kept;
    }, new Set<unknown>());
  const byName = narrowBy(NAMES);
  const kept = byName.size > 0 ? byName : narrowBy();
  return ranked.flatMap(({ id }) => (kept.has(id) ? products.filter((product) => product.id === id) : []));
}

/** The titles that come closest to a name that fits no product. */
export function nearMatches(said: string, products: readonly Product[]): string[] {
  return indexOf(products)
    .search(said, { fields: ["title"], fuzzy: 0.3 })
    .slice(0, 4)
    .flatMap(({ id }) => products.find((product) => product.id === id)?.title ?? []);
}
