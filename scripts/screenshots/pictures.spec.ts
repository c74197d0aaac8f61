// Takes the pictures in the guide and the README.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { siteUrl, test } from "@webmcp-reference/site-checks";
import { dialogButton, expect } from "@webmcp-reference/testing";
import { inspectorPanel } from "@webmcp-reference/site-checks/journeys";
import { byTools as request } from "../../apps/forms/e2e/main-journey.ts";
import { ROOT } from "../launcher/settings.ts";

test.use({ viewport: { width: 1280, height: 760 }, timezoneId: "America/Los_Angeles" });

const save = (page, path) => page.screenshot({ path: join(ROOT, path), quality: 82, animations: "disabled" });

const [frontPage] = JSON.parse(readFileSync(join(ROOT, "apps/newspaper/evals.json"), "utf8"));

const CALLS = {
  shop: [],
  booking: [{ name: "find_slots", input: { service: "Tune-up", when: "next week" } }],
  newspaper: frontPage.expectedCall
    .flatMap((node) => node.ordered ?? node.unordered ?? node)
    .map((call) => ({ name: call.functionName, input: call.arguments })),
};

for (const [site, calls] of Object.entries(CALLS)) {
  test(site, async ({ page, agent }) => {
    await page.goto(siteUrl(site));
    expect(await agent.sequence(...calls)).toMatchObject(calls.map(() => ({ ok: true })));
    await page.evaluate(() => scrollTo({ top: 0, behavior: "instant" }));
    await save(page, `apps/guide/public/sites/${site}.jpg`);
  });
}

test("forms", async ({ page, agent }) => {
  await page.goto(siteUrl("forms"));
  await agent.start(request[0].name, request[0].input);
  await expect(page.locator("form[data-review]")).toBeVisible();
  await page.evaluate(() => scrollTo({ top: 0, behavior: "instant" }));
  await save(page, "apps/guide/public/sites/forms.jpg");
});

test("a journey waiting for approval", async ({ page }) => {
  await page.setViewportSize({ width: 1500, height: 800 });
  await page.goto(siteUrl("shop"));
  await page.getByRole("button", { name: "Inspector" }).click();
  const panel = inspectorPanel(page);
  await panel.getByRole("button", { name: "Journeys" }).click();
  await panel.getByRole("combobox", { name: "Pace" }).selectOption("Instant");
  await panel.getByRole("button", { name: "Play" }).click();
  await expect(dialogButton(page, "approve")).toBeVisible({ timeout: 60_000 });
  await expect(panel.getByRole("status")).toContainText("Your turn");
  await save(page, "docs/pictures/order.jpg");
});
