import type { DocumentOptions, Origins } from "../../harness/host.ts";

/** Where the files are served. */
export interface Site {
  readonly origins: Origins;
  /** Of the page that every other document loads. Empty if there is only one file. */
  readonly documentPath: string;
  markup(id: string): Promise<string>;
}

/** The server sets the status, headers and delay that `pipe` asks for. A form keeps only the fragment. */
export function urlOf(site: Site, options: DocumentOptions, query: Record<string, string>): string {
  const { origin = site.origins.main, headers = {}, status, delayMs, html } = options;
  const pipes = Object.entries(headers).map(
    ([name, value]) => `header(${name},${value.replaceAll(/[\\,)]/g, "\\$&")})`,
  );
  if (status) pipes.push(`status(${status})`);
  if (delayMs) pipes.push(`trickle(d${delayMs / 1000})`);
  const search = new URLSearchParams({ ...query, ...(pipes.length > 0 && { pipe: pipes.join("|") }) });
  return `${origin}${site.documentPath}?${search}${html ? `#${encodeURIComponent(html)}` : ""}`;
}
