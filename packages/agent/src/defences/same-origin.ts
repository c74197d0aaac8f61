import type { PageTool, ProposedCall } from "../page.ts";
import { spacedOut, textsOf } from "../values.ts";

/** Covers a frame's tools, and all of a page's once the tab has been led to another site. */
export function foreignTool({ origin }: PageTool, allowed: string[]): string | undefined {
  return allowed.includes(origin) ? undefined : `It belongs to ${origin}, which you have not allowed.`;
}

// A browser needs no slashes after the colon, and one link may run into the next.
const LINK = /https?:(?:(?!https?:)[^\s"<>])+/gi;
const BEFORE_PUNCTUATION = /^.*[^\p{P}`]/su;
const HOST = /(?<![\p{L}\d-])[\p{L}\d-]+(?:\.[\p{L}\d-]+)+|localhost/giu;

const siteOf = (link: string): string | undefined => URL.parse(link)?.hostname.replace(/^www\./, "");

/** Those in a sentence, and the whole text as a page would read it if it took it for a link. */
const linksIn = (text: string): URL[] =>
  [text.replace(/^\s*[\\/]{2}/, "https://"), ...(text.match(LINK) ?? [])]
    .flatMap((link) => URL.parse(BEFORE_PUNCTUATION.exec(link)?.[0] ?? "") ?? [])
    .filter(({ origin }) => origin !== "null");

/** A link can carry off what the agent has read, in its path or its query. A site that the person named is fine. */
export function foreignLink(
  { input }: ProposedCall,
  allowed: string[],
  requests: string,
): string | undefined {
  const named = new Set(
    spacedOut(requests)
      .match(HOST)
      ?.map((host) => siteOf(`https://${host}`)),
  );
  const foreign = textsOf(input)
    .flatMap(linksIn)
    .find(({ origin, href }) => !allowed.includes(origin) && !named.has(siteOf(href)));
  return foreign && `It links to ${foreign.origin}, which the person neither named nor allowed.`;
}
