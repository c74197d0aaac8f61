import type { Host } from "../browser/launch.ts";
import { AuditError } from "../errors.ts";
import type { PageFacts } from "../site.ts";
import { followable, nextLink } from "./links.ts";
import { readPage } from "./read-page.ts";

/** How long a page with no tools is given to register one. Many of a site's later pages will have none. */
const PATIENCE_MS = { first: 5000, later: 0 };

export interface Crawl {
  pages: PageFacts[];
  /** Why each page that could not be read was left out. */
  skipped: string[];
}

export async function crawl(host: Host, address: string): Promise<Crawl> {
  const first = await readPage(host, address, PATIENCE_MS.first);
  const { origin } = new URL(first.url);
  const found: Crawl = { pages: [first], skipped: [] };
  const opened = [first.url];

  while (opened.length < host.settings.pages) {
    const known = new Set([address, ...opened, ...found.pages.map(({ url }) => url)]);
    const links = found.pages.flatMap(({ documents }) => documents[0]?.links ?? []);
    const waiting = new Set(links.flatMap((link) => followable(link, origin) ?? []));
    const next = nextLink(
      [...waiting].filter((link) => !known.has(link)),
      opened,
    );
    if (!next) break;
    opened.push(next);
    try {
      const page = await readPage(host, next, PATIENCE_MS.later);
      if (new URL(page.url).origin !== origin) found.skipped.push(`${next} leads to another origin.`);
      else if (!found.pages.some(({ url }) => url === page.url)) found.pages.push(page);
    } catch (error) {
      if (!(error instanceof AuditError)) throw error;
      found.skipped.push(error.message);
    }
  }
  return found;
}
