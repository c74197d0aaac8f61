import type { Link } from "../site.ts";
import { wordsOf } from "../text/words.ts";

const NOT_A_PAGE = /\.(?!(html?|php|aspx?|jsp)$)[a-z][a-z0-9]{1,4}$/i;
/** Some sites act on a plain link, and reading must change nothing. */
const ACTS =
  /\b((log|sign) ?(out|off)|add|delete|destroy|remove|clear|empty|reset|(un)?subscribe|cancel|revoke|approve|accept|confirm|toggle|(up|down)?vote|like|(de)?activate|disable|buy now|mark)\b/;

/** The page that a link leads to, if it is one of this origin and safe to open. */
export function followable({ href, label }: Link, origin: string): string | undefined {
  const url = URL.parse(href);
  if (url?.origin !== origin || !/^https?:$/.test(url.protocol) || NOT_A_PAGE.test(url.pathname))
    return undefined;
  // In some routers, #/cart is a page.
  if (!/^#!?\//.test(url.hash)) url.hash = "";
  const acts =
    ACTS.test(wordsOf(url.pathname + url.search + url.hash).join(" ")) ||
    wordsOf(label).join(" ").search(ACTS) === 0;
  return acts ? undefined : url.href;
}

/** Pages in one folder, or with one path, tend to have the same tools. */
function kindOf(address: string): string {
  const { pathname, hash } = new URL(address);
  return (pathname + hash).replace(/(?<=.\/)[^/]+\/?$/, "*");
}

/** The first link of a kind that has been read least, so that ten products do not crowd out the cart. */
export function nextLink(waiting: string[], read: string[]): string | undefined {
  const kinds = read.map(kindOf);
  const timesRead = (link: string): number => kinds.filter((kind) => kind === kindOf(link)).length;
  return waiting.toSorted((one, other) => timesRead(one) - timesRead(other))[0];
}
