import { fail, matchKey, ok, type Result } from "@webmcp-reference/webmcp";
import type { Article } from "./article.ts";
import { ARTICLES, findArticle, searchArticles } from "./library.ts";

export interface ArticleText {
  title: string;
  url: string;
  summary: string;
  steps?: string[];
  paragraphs: string[];
  readerTip?: Article["readerTip"];
  /** The titles of the next best matches. */
  seeAlso: string[];
}

/** `asked` is an article's address, its title, or a question. */
export function articleText(asked: string): Result<ArticleText> {
  const key = matchKey(asked);
  const matches = searchArticles(asked);
  const article =
    findArticle(key.replace(/^.*\/help\//, "")) ??
    ARTICLES.find(({ title }) => matchKey(title) === key) ??
    matches[0];
  if (!article) {
    return fail("not_found", "No help article matches that. Try other words, or one of these titles.", {
      titles: ARTICLES.map(({ title }) => title),
    });
  }
  const { slug, title, summary, steps, paragraphs, readerTip } = article;
  const seeAlso = matches
    .filter((other) => other !== article)
    .slice(0, 3)
    .map((other) => other.title);
  return ok({ title, url: `/help/${slug}`, summary, steps, paragraphs, readerTip, seeAlso });
}
