import { matchKey } from "@webmcp-reference/webmcp";
import MiniSearch from "minisearch";
import { stemmer } from "stemmer";
import type { Article, Section } from "./article.ts";
import { care } from "./articles/care.ts";
import { orders } from "./articles/orders.ts";
import { warranty } from "./articles/warranty.ts";
import { workshop } from "./articles/workshop.ts";

export const SECTIONS: Section[] = [orders, care, workshop, warranty];
export const ARTICLES: Article[] = SECTIONS.flatMap((section) => section.articles);

export const findArticle = (slug: string): Article | undefined =>
  ARTICLES.find((article) => article.slug === slug);

// Agents send whole questions, and these words would match every article.
const FILLER = new Set(
  `a about am an and any are be can could did do does for get got has have how i if in is it me much my need of on or
  our please s should still t that the there they this to under want was we what when where which why will with would
  you your`.split(/\s+/),
);

/** "Returning" and "returns" are one term. */
const termOf = (word: string): string | null => (FILLER.has(matchKey(word)) ? null : stemmer(matchKey(word)));

const index = new MiniSearch<Article>({
  idField: "slug",
  fields: ["title", "keywords", "summary", "paragraphs", "steps"],
  processTerm: termOf,
  searchOptions: {
    boost: { title: 4, keywords: 3, summary: 2 },
    prefix: (term) => term.length > 2 && !isKnown(term),
    // Two letters that have changed places count as two mistakes.
    fuzzy: (term) => term.length > 3 && !isKnown(term) && (term.length > 4 ? 2 : 1),
  },
});
index.addAll(ARTICLES);

/** A word that the articles use is taken as meant, so "bell" does not find "well". */
function isKnown(term: string): boolean {
  return index.search(term, { prefix: false, fuzzy: false, processTerm: (same) => same }).length > 0;
}

/** Best first. The long tail of articles that merely mention a word is left out. */
export function searchArticles(query: string): Article[] {
  const matches = index.search(query);
  const cutoff = (matches[0]?.score ?? 0) / 5;
  return matches.filter(({ score }) => score >= cutoff).flatMap(({ id }) => findArticle(String(id)) ?? []);
}
