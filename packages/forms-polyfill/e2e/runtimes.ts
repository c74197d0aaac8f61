import { type Browser, type Page, test as base } from "@playwright/test";
import { launchOptions } from "@webmcp-reference/site-checks";
import { type Runtime } from "@webmcp-reference/testing";
import { buildSync } from "esbuild";

const REFERENCE_VERSION = "156.";

export const polyfillSource = buildSync({
  entryPoints: [`${import.meta.dirname}/../src/auto.ts`],
  bundle: true,
  write: false,
}).outputFiles[0]!.text;

/** Runs in each page. */
function installHelpers() {
  let marks = 0;
  const find = async (name) => (await document.modelContext.getTools()).find((tool) => tool.name === name);
  const nextChange = () =>
    new Promise((resolve) => document.modelContext.addEventListener("toolchange", resolve, { once: true }));

  window.toolNamed = async (name) => {
    for (;;) {
      const changed = nextChange();
      const tool = await find(name);
      if (tool) return tool;
      await changed;
    }
  };
  /** Forms register in order, so once a new one is listed, every earlier change has been seen. */
  window.formsSettled = async () => {
    const name = `mark${marks++}`;
    document.body.insertAdjacentHTML("beforeend", `<form toolname=${name} tooldescription=mark></form>`);
    await toolNamed(name);
  };
  window.outcomeOf = (tool, input = {}, options = {}) =>
    document.modelContext
      .executeTool(tool, input, options)
      .catch((error) => `${error.name}: ${error.message}`);
}

type Open = (runtime: Runtime, options?: { html?: string; preload?: boolean }) => Promise<Page>;

export const test = base.extend<{ open: Open }, { browsers: Record<Runtime, Browser> }>({
  browsers: [
    async ({ playwright }, provide) => {
      const native = await playwright.chromium.launch(launchOptions("native"));
      const polyfill = await playwright.chromium.launch(launchOptions("polyfill"));
      await provide({ native, polyfill });
      await Promise.all([native.close(), polyfill.close()]);
    },
    { scope: "worker" },
  ],
  open: async ({ browsers }, provide) => {
    const pages: Page[] = [];
    const errors: Error[] = [];
    await provide(async (runtime, { html = "", preload = runtime === "polyfill" } = {}) => {
      const version = browsers[runtime].version();
      test.skip(
        runtime === "native" && !version.startsWith(REFERENCE_VERSION),
        `The reference is Chromium 156, not ${version}`,
      );
      const page = await browsers[runtime].newPage();
      pages.push(page);
      page.on("pageerror", (error) => errors.push(error));
      await page.route("**", (route) => {
        const isStart = new URL(route.request().url()).pathname === "/";
        return route.fulfill({
          contentType: "text/html",
          body: `<!doctype html><body>${isStart ? html : ""}`,
        });
      });
      await page.addInitScript(installHelpers);
      if (preload) await page.addInitScript(polyfillSource);
      await page.goto("https://forms.test/");
      return page;
    });
    await Promise.all(pages.map((page) => page.close()));
    test.expect(errors).toEqual([]);
  },
});
