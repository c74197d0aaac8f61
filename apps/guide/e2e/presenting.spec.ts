import { readFileSync } from "node:fs";
import { join } from "node:path";
import { siteUrl, test } from "@webmcp-reference/site-checks";
import { dialogButton, expect } from "@webmcp-reference/testing";
import { ROOT } from "@webmcp-reference/site-checks/config";
import { Presenter } from "@webmcp-reference/site-checks/journeys";
import { PATTERNS } from "../src/features/patterns/patterns.ts";

test("the five-minute talk is the same when given twice in one tab", async ({ page }) => {
  test.setTimeout(240_000);
  const presenter = new Presenter(page);
  async function open(site, journey) {
    await page.goto("/");
    await page.locator(`#sites a[href="${siteUrl(site)}/"]`).click();
    await page.waitForURL(`${siteUrl(site)}/`);
    await presenter.choose(journey);
    await expect(presenter.status).toHaveText("Scripted agent: ready");
  }

  async function talk() {
    await open("newspaper", "Fill the front page");
    await presenter.play();
    const headlines = await page.getByRole("main").getByRole("heading").allInnerTexts();

    // The presenter walks away from the open dialog.
    await open("shop", "Buy a rain jacket");
    await presenter.press("Play");
    await expect(dialogButton(page, "approve")).toBeVisible({ timeout: 60_000 });
    const order = await page.getByRole("dialog").innerText();

    await open("forms", "Send a request, add a reply, then close the ticket");
    await presenter.play();
    await page.goto("/patterns/confirmation/");
    return { headlines, order };
  }

  const first = await talk();
  expect(first.order).toMatch(/1 × Drizzle Rain Jacket/);
  expect(await talk()).toEqual(first);
});

test("each pattern's link opens a page that has the tools and journeys that its text names @once", async ({
  page,
  agent,
}) => {
  test.setTimeout(240_000);
  for (const { slug, live } of PATTERNS) {
    const journeys = readFileSync(join(ROOT, "apps", live.site, "evals.json"), "utf8");
    const [, journey] = /play “(.+?)”/.exec(live.how) ?? [];
    if (journey)
      expect(
        JSON.parse(journeys).map(({ name }) => name),
        slug,
      ).toContain(journey);
    // A tool named after "then" may need what the reader was told to do first.
    const tools = live.how.split(", then ")[0].match(/\b[a-z]+(_[a-z]+)+\b/g) ?? [];

    await page.goto(`/patterns/${slug}/`);
    await page.locator(`a[href^="${siteUrl(live.site)}"]`, { hasText: "Open the site" }).click();
    await page.waitForURL(siteUrl(live.site) + (live.path ?? "/"));
    await expect(page.getByRole("heading", { level: 1 }), slug).not.toHaveText(/empty|not found|no such/i);
    await agent.waitFor(...tools);
  }
});

test("“Read fresh state” can be tried as its text says", async ({ page, agent }) => {
  await page.goto("/patterns/fresh-state/");
  await page.locator(`a[href^="${siteUrl("shop")}"]`, { hasText: "Open the site" }).click();
  await page.getByRole("button", { name: "Add to cart" }).click();
  await expect(page.getByRole("link", { name: "Check out" })).toBeVisible();
  await expect.poll(() => agent.call("view_cart")).toMatchObject({ items: [{ quantity: 1 }] });
});

for (const width of [375, 1280]) {
  test(`a pattern's link to a rule shows that row, marked and uncovered, at ${width} px @once`, async ({
    page,
  }) => {
    await page.setViewportSize({ width, height: 720 });
    await page.goto("/patterns/navigation/");
    await page.getByRole("link", { name: "/navigation/push-state" }).click();
    await page.waitForURL(/matrix/);
    const row = page.locator('[id="navigation/push-state"]');
    await expect(row).toHaveClass(/linked/);
    await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
    const isOnTop = await row.evaluate((line) => {
      const { left, top } = line.firstElementChild.getBoundingClientRect();
      return line.contains(document.elementFromPoint(left + 20, top + 4));
    });
    expect(isOnTop).toBe(true);
  });
}

test("an unknown address gets the guide's not-found page @once", async ({ page, problems }) => {
  problems.allow(/404/);
  expect((await page.goto("/patterns/no-such-pattern/")).status()).toBe(404);
  await expect(page.getByRole("heading", { name: "There is no such page" })).toBeVisible();
  await page.getByRole("link", { name: "Back to the sites and patterns" }).click();
  await expect(page.locator("#sites")).toBeVisible();
});
