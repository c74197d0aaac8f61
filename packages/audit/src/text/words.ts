/** The lower-case words of a name, a path or a sentence: `cart.addItem` gives cart, add, item. */
export const wordsOf = (text: string): string[] =>
  text
    .replace(/(\p{Ll}|\d)(\p{Lu})/gu, "$1 $2")
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu) ?? [];

/** Enough to match orders with order, and deletes with delete. */
export const stem = (word: string): string =>
  word.replace(/(?<=..)ies$/, "y").replace(/(?<=ch|sh|ss|x)es$|(?<=..[^su])s$/, "");

export const stemsOf = (text: string): string[] => wordsOf(text).map(stem);

export const wordSet = (words: string): ReadonlySet<string> => new Set(stemsOf(words));

/** The share of their words that two texts have in common, from 0 to 1. */
export function likeness(one: ReadonlySet<string>, other: ReadonlySet<string>): number {
  let shared = 0;
  for (const word of one) if (other.has(word)) shared++;
  return shared / (one.size + other.size - shared || 1);
}

const NOT_ENGLISH =
  /[^\P{L}\p{sc=Latn}]{3}|\b(der|das|und|eine?n?|für|von|nach|les?|une|des|pour|el|los|una|del|para|een|het|voor|il|di|uma|och|att)\b/u;

/** The rules that read a tool's sentences prove nothing in another language. */
export const isEnglish = (text: string): boolean => !NOT_ENGLISH.test(text.toLowerCase());
