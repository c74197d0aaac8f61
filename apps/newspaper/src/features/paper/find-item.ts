import { fail, matchKey, ok, paginate, type Result } from "@webmcp-reference/webmcp";
import { brief, type Item } from "./paper.ts";

/** Takes an id, then a whole title, then part of one. It never picks between equal matches. */
export function findItem(items: readonly Item[], reference: string): Result<{ item: Item }> {
  const key = matchKey(reference);
  const titled = (fits: (title: string) => boolean): Item[] =>
    items.filter((item) => fits(matchKey(item.title)));
  const id = /^(?:#|no\.? ?)?(\d+)$/.exec(key)?.[1];
  const [item, ...others] =
    [
      items.filter((candidate) => String(candidate.id) === id),
      titled((title) => title === key),
      // The id of a removed item must not land on a title that happens to hold its digits.
      id ? [] : titled((title) => title.includes(key)),
    ].find((matches) => matches.length > 0) ?? [];

  if (item && others.length === 0) return ok({ item });
  if (item) {
    const error = `item matches ${others.length + 1} items. Give the id of the one you mean.`;
    return fail("invalid_input", error, { choices: firstFew([item, ...others]) });
  }
  const words = key.split(" ").filter((word) => word.length > 3);
  const nearMatches = firstFew(titled((title) => words.some((word) => title.includes(word))));
  return fail("not_found", "item is not on the page.", {
    hint: "read_paper lists what is there.",
    nearMatches,
  });
}

function firstFew(items: Item[]): object[] {
  const page = paginate(items.map(brief));
  return page.ok ? page.items : [];
}
