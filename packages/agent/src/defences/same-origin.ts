import type { PageTool, ProposedCall } from "../page.ts";
import { leavesOf } from "../values.ts";

/** Covers a frame's tools, and all of a page's once the tab has been led to another site. */
export function foreignTool({ origin }: PageTool, allowed: string[]): string | undefined {
  return allowed.includes(origin) ? undefined : `It belongs to ${origin}, which you have not allowed.`;
}

const LINK = /https?:\/\/[^\s"<>]*[^\s"<>.,;:!?)]/gi;
const HOST = /[\p{L}\d-]+(?:\.[\p{L}\d-]+)+|localhost/giu;

const siteOf = (link: string): string | undefined => URL.parse(link)?.hostname.replace(/^www\./, "");

/** A link can carry off what the agent has read, in its path or its query. A site that the person named is fine. */
export function foreignLink(
  { input }: ProposedCall,
  allowed: string[],
  requests: string,
): string | undefined {
  const named = new Set(requests.match(HOST)?.map((host) => siteOf(`https://${host}`)));
  const foreign = leavesOf(input)
    .flatMap(([, text]) => text.match(LINK) ?? [])
    .flatMap((link) => URL.parse(link) ?? [])
    .find(({ origin, href }) => !allowed.includes(origin) && !named.has(siteOf(href)));
  return foreign && `It links to ${foreign.origin}, which the person neither named nor allowed.`;
}
