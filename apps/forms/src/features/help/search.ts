import { ok, paginate, parseInput, type Result } from "@webmcp-reference/webmcp";
import * as z from "zod/mini";
import { pageField } from "#features/tickets/thread.ts";
import { searchArticles } from "./library.ts";
import { searchHelpTool } from "./search-help.tool.ts";

export interface SearchPage {
  "@context": "https://schema.org";
  "@type": "ItemList";
  numberOfItems: number;
  itemListElement: { "@type": "Article"; name: string; abstract: string; url: string }[];
  /** The address of the next page, if there is one. */
  next?: string;
}

const request = z.extend(searchHelpTool.input, { page: pageField });

/** The page shows this, and also carries it as JSON-LD, which is the result of a form that navigates. */
export function searchPage(raw: { query: unknown; page?: unknown }): Result<SearchPage> {
  const parsed = parseInput(request, raw);
  if (!parsed.ok) return parsed;
  const { query, page = 1 } = parsed.input;
  const found = searchArticles(query).map(({ slug, title, summary }) => ({
    "@type": "Article" as const,
    name: title,
    abstract: summary,
    url: `/help/${slug}`,
  }));
  const next = `/help?${new URLSearchParams({ query, page: String(page + 1) })}`;
  const paged = paginate(found, page, 1300 - next.length);
  if (!paged.ok) return paged;
  return ok({
    "@context": "https://schema.org",
    "@type": "ItemList",
    numberOfItems: found.length,
    itemListElement: paged.items,
    ...(page < paged.pages && { next }),
  });
}

/** With every "<" escaped, no text can close the script element that holds it. */
export const toJsonLd = (data: object): string => JSON.stringify(data).replaceAll("<", "\\u003c");
