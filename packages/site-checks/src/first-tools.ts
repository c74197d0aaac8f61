import { expect, type Page } from "@playwright/test";
import { SiteAgent } from "./agent.ts";

const LOADS = 10;

/** Playwright's MCP server, among others, reads the tools once, at `load`. Only a native browser has them then. */
export async function expectToolsAtLoad(page: Page, path: string): Promise<void> {
  await page.addInitScript(() =>
    addEventListener("load", () => {
      const listing: Promise<{ name: string }[]> = Reflect.get(document, "modelContext").getTools();
      Reflect.set(
        window,
        "namesAtLoad",
        listing.then((tools) => tools.map(({ name }) => name).toSorted()),
      );
    }),
  );
  for (let load = 1; load <= LOADS; load++) {
    await page.goto(path);
    const atLoad: string[] = await page.evaluate(() => Reflect.get(window, "namesAtLoad"));
    await page.getByRole("button", { name: "Inspector" }).waitFor();
    expect(atLoad.length, "tools at load").toBeGreaterThan(0);
    expect(atLoad, `load ${load} against the hydrated page`).toEqual(await new SiteAgent(page).names());
  }
}

/** Opens `path` with its scripts held back, so that it is drawn and not hydrated until `hydrate` is called. */
export async function openUnhydrated(
  page: Page,
  path: string,
): Promise<{ agent: SiteAgent; hydrate: () => void }> {
  const { promise: released, resolve: hydrate } = Promise.withResolvers<void>();
  await page.route("**/_next/static/**/*.js", (route) => released.then(() => route.fallback()));
  await page.goto(path, { waitUntil: "domcontentloaded" });
  return { agent: new SiteAgent(page, { beforeHydration: true }), hydrate };
}
