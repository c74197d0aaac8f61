import { matchKey } from "@webmcp-reference/webmcp";
import type { Search } from "#db/queue.ts";
import { readReference } from "#features/tickets/reference.ts";

/** What people say around the words that matter, as in "the ticket from Ada about order 1042". */
const FILLER = new Set(["a", "about", "for", "from", "of", "order", "the", "ticket", "tickets"]);

export function readSearch(query?: string): Search | undefined {
  if (!query) return undefined;
  const typed =
    matchKey(query)
      .replace(/['’]s\b/g, "")
      .match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  const telling = typed.filter((word) => !FILLER.has(word));
  return { words: telling.length > 0 ? telling : typed, reference: readReference(query) };
}
