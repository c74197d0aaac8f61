import { fail, ok, type Result } from "./result";

/** Chrome's guidance is 1,500 characters a result. The rest is left for the fields around the items. */
const PAGE_CHARACTERS = 1200;

/** Fills each page with as many whole items as fit, so that nothing is cut. Pages count from 1. */
export function paginate<Item>(
  all: readonly Item[],
  page = 1,
  characters: number = PAGE_CHARACTERS,
): Result<{ items: Item[]; page: number; pages: number }> {
  const pages: Item[][] = [];
  let room = 0;
  for (const item of all) {
    const size = JSON.stringify(item).length + 1;
    if (size > room) {
      pages.push([]);
      room = characters;
    }
    pages.at(-1)?.push(item);
    room -= size;
  }
  const count = Math.max(pages.length, 1);
  if (page > count) return fail("invalid_input", `page must be at most ${count}.`);
  return ok({ items: pages[page - 1] ?? [], page, pages: count });
}
