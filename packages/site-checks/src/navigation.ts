import { expect, type Page } from "@playwright/test";

/** Runs `leave`, goes Back, and resolves once the back/forward cache has restored this very document. */
export async function leaveAndComeBack(page: Page, leave: () => Promise<unknown>): Promise<void> {
  await page.evaluate(() =>
    addEventListener("pageshow", ({ persisted }) => Reflect.set(window, "wasRestored", persisted)),
  );
  await leave();
  await page.goBack({ waitUntil: "commit" });
  // `goBack` takes any navigation for its own, even the `replaceState` of a page that is still hydrating.
  await page.waitForFunction(() => Reflect.get(window, "wasRestored"));
}

/** Follows the link home from `path`. A page that drops its icon on the way is asked for /favicon.ico. */
export async function expectIconKept(page: Page, path: string): Promise<void> {
  await page.goto(path);
  // Next's router writes the history entry when it takes over the links.
  await page.waitForFunction(() => history.state !== null);
  const icons = await page.evaluateHandle(() => [
    ...document.querySelectorAll<HTMLLinkElement>("link[rel=icon]"),
  ]);
  await page.locator('a[href="/"]').first().click();
  await page.waitForURL("/");
  const kept = await icons.evaluate((links) =>
    links.filter((link) => link.isConnected).map((link) => link.href),
  );
  expect(kept, "icons that stayed in the page").not.toEqual([]);
  for (const href of kept) await expect(await page.request.get(href)).toBeOK();
}
