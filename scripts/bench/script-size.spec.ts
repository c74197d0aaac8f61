import { gzipSync } from "node:zlib";
import { AnyMap, eachMapping } from "@jridgewell/trace-mapping";
import { chromium } from "@playwright/test";
import { SiteAgent, launchOptions, siteUrl, test } from "@webmcp-reference/site-checks";
import { MAIN_JOURNEYS } from "../testing/main-journeys.ts";
import { record, sum } from "./figures.ts";

/** All of Zod and the library count, although the sites' own buttons use them too. */
const ZOD = /node_modules\/zod\//;
const LIBRARY = /packages\/webmcp\//;
const FOR_TOOLS =
  /node_modules\/zod\/|packages\/(webmcp|inspector|forms-polyfill)\/|\.tool\.ts$|-tools\.tsx?$/;

const kilobytes = (scripts) => sum(scripts.map((code) => gzipSync(code).length)) / 1000;
const download = async (url) => (await fetch(url)).text();

async function firstLoad(browser, { site, byTools }) {
  await using context = await browser.newContext();
  const page = await context.newPage();
  const urls = new Set();
  page.on("request", (request) => request.resourceType() === "script" && urls.add(request.url()));
  // A prefetched page's scripts are no part of this one's first load.
  await page.route(/_rsc=/, (route) => route.abort());
  await page.goto(siteUrl(site));
  await new SiteAgent(page).waitFor(byTools[0].name);
  return Promise.all([...urls].map(async (url) => ({ url, code: await download(url) })));
}

/** The script, less every stretch that its source map traces to one of `sources`. */
async function without(sources, { url, code }) {
  const mapName = /sourceMappingURL=(\S+)\s*$/.exec(code)?.[1];
  if (!mapName) return code;
  const lines = code.split("\n").map((line) => ({ line, stretches: [{ from: 0, keep: true }] }));
  eachMapping(
    new AnyMap(await download(new URL(mapName, url))),
    ({ generatedLine, generatedColumn, source }) => {
      if (source)
        lines[generatedLine - 1].stretches.push({ from: generatedColumn, keep: !sources.test(source) });
    },
  );
  const kept = ({ line, stretches }) =>
    stretches
      .map(({ from, keep }, index) => (keep ? line.slice(from, stretches[index + 1]?.from) : ""))
      .join("");
  return lines.map(kept).join("\n");
}

test("JavaScript added to a first load", async ({ browser }) => {
  await using oldBrowser = await chromium.launch(launchOptions("polyfill"));
  for (const journey of MAIN_JOURNEYS) {
    const native = await firstLoad(browser, journey);
    const whole = kilobytes(native.map(({ code }) => code));
    const shareOf = async (sources) =>
      whole - kilobytes(await Promise.all(native.map((script) => without(sources, script))));
    record({
      name: `JavaScript for tools, ${journey.site} (of ${Math.round(whole)} KB)`,
      unit: "KB",
      measured: await shareOf(FOR_TOOLS),
      atMost: 15,
    });
    record({ name: "of which Zod", unit: "KB", measured: await shareOf(ZOD) });
    record({ name: "of which the library", unit: "KB", measured: await shareOf(LIBRARY) });

    const html = await download(siteUrl(journey.site));
    const withoutStandIns = html.replace(
      /<script[^>]*>\{const api=document\.modelContext.*?<\/script>/gs,
      "",
    );
    record({
      name: "and in the HTML, for tools at `load`",
      unit: "KB",
      measured: kilobytes([html]) - kilobytes([withoutStandIns]),
    });

    const polyfilled = kilobytes((await firstLoad(oldBrowser, journey)).map(({ code }) => code));
    record({
      name: `Polyfills on top, ${journey.site}`,
      unit: "KB",
      measured: polyfilled - whole,
      atMost: 14,
    });
  }
});
