import { type Host, launch } from "./browser/launch.ts";
import { AuditError } from "./errors.ts";
import { findingsOf } from "./findings.ts";
import { addressOf, type AuditOptions, refuseStranger, settingsOf } from "./options.ts";
import type { Probing } from "./probe/probe-site.ts";
import { crawl } from "./read/crawl.ts";
import { type Report, toolEntries } from "./report/report.ts";
import { identityOf, type PageFacts, type Tool } from "./site.ts";

function distinctTools(pages: PageFacts[]): Tool[] {
  // A tool is probed on the first page that has it, and a Map keeps the last value for a key.
  const all = pages.flatMap(({ tools }) => tools);
  const first = new Map(all.toReversed().map((tool) => [identityOf(tool), tool]));
  return all.filter((tool) => first.get(identityOf(tool)) === tool);
}

/** The audit itself, in a browser that is already running. */
export async function examine(host: Host, url: string): Promise<Report> {
  const { settings, browser, polyfill } = host;
  const { pages, skipped } = await crawl(host, url);
  // The address may have redirected to another host.
  for (const page of pages) refuseStranger(page.url, settings);

  const read: Probing = { tools: distinctTools(pages), probes: [], objections: new Map() };
  // Loaded on demand, which keeps a plain read quick.
  const probing = settings.probe
    ? await (await import("./probe/probe-site.ts")).probeSite(host, read.tools)
    : read;
  const findings = findingsOf({ pages, ...probing }, settings.baseline);
  const isExplained = findings.some(({ severity, isKnown }) => severity === "error" && !isKnown);
  if (probing.tools.length === 0 && !isExplained) {
    throw new AuditError(
      `No tools were found at ${pages[0]?.url}, so nothing was checked. If they are on other pages, add --pages 10. If they need a sign-in, add --storage-state.`,
    );
  }
  return {
    version: 1,
    url,
    browser: browser.version(),
    runtime: polyfill ? "polyfill" : "native",
    mode: settings.allowWrites ? "probe with writes" : settings.probe ? "probe" : "read",
    seed: settings.seed,
    pages: pages.map((page) => page.url),
    skippedPages: skipped,
    tools: toolEntries(probing),
    findings,
  };
}

/** Opens a site in a browser of its own and checks its tools. It rejects with `AuditError` if it cannot. */
export async function audit(address: string, options: AuditOptions = {}): Promise<Report> {
  const [url, settings] = [addressOf(address), settingsOf(options)];
  refuseStranger(url, settings);
  const host = await launch(settings);
  return examine(host, url).finally(() => host.browser.close());
}
