import { matchKey } from "@webmcp-reference/webmcp";

const FILLER = new Set(["a", "an", "the", "for", "of", "in", "and", "with", "size", "color"]);
const SYNONYMS = new Map(
  Object.entries({ small: "s", medium: "m", large: "l", bicycle: "bike", tyre: "tire", grey: "gray" }),
);

/** The words that matter, folded so that case, accents, punctuation and plurals make no difference. */
export function words(text: string): string[] {
  const folded = matchKey(text)
    .replaceAll(/['’]/g, "")
    .replaceAll(/\b(extra|x)[ -]?large/g, "xl");
  return (folded.match(/\p{L}+|\p{N}+/gu) ?? [])
    .map((word) => (word.length > 3 ? word.replace(/(?<!s)s$/, "") : word))
    .map((word) => SYNONYMS.get(word) ?? word)
    .filter((word) => !FILLER.has(word));
}

/** The items whose name is exactly `said` or, failing that, has all of its words. */
export function named<Item>(said: string, items: readonly Item[], nameOf: (item: Item) => string): Item[] {
  const wanted = words(said);
  if (wanted.length === 0) return [];
  const exact = items.filter((item) => words(nameOf(item)).join("") === wanted.join(""));
  if (exact.length > 0) return exact;
  return items.filter((item) => new Set(words(nameOf(item))).isSupersetOf(new Set(wanted)));
}
