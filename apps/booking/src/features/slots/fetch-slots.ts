import type { Raw } from "@webmcp-reference/webmcp";
import type { SlotQuery } from "./schemas.ts";
import type { SearchResult } from "./search.ts";

/** A route handler rather than a server action, because only a `fetch` can be aborted. */
export async function fetchSlots(query: SlotQuery | Raw, signal: AbortSignal): Promise<SearchResult> {
  const given = Object.entries(query).filter(([, value]) => value !== undefined);
  const parameters = new URLSearchParams(given.map(([name, value]) => [name, String(value)]));
  const response = await fetch(`/api/slots?${parameters}`, { signal });
  return response.json();
}
