import { expectAccessible, siteUrl, test } from "@webmcp-reference/site-checks";
import { expect } from "@webmcp-reference/testing";

const strip = (page) => page.getByRole("region", { name: "Progress of the start" });
const card = (page, title) => page.locator("#sites li", { hasText: title });

test("once the launcher has every site up, the guide shows no progress @once", async ({ page }) => {
  const answered = page.waitForResponse("/progress.json");
  await page.goto("/");
  expect(await (await answered).json()).toMatchObject({ shop: "ready", newspaper: "ready" });
  await expect(card(page, "The shop").getByRole("link", { name: "The shop" })).toBeVisible();
  await expect(strip(page)).toBeHidden();
});

test("during a start, each site shows its stage, and is a link only once it answers @once", async ({
  page,
}) => {
  let body = JSON.stringify({ shop: "installing", booking: "building", newspaper: "ready", forms: "off" });
  await page.route("/progress.json", (route) => route.fulfill({ body }));
  await page.goto("/");
  await expect(strip(page).getByRole("status")).toContainText("1 of 3 ready");
  await expect(strip(page).getByRole("listitem")).toHaveText([
    /shopInstalling/,
    /siteBuilding/,
    /newspaperOpen/,
  ]);
  await expect(card(page, "The support desk")).toContainText("Not started");
  await expect(page.getByRole("link", { name: "The shop" })).toHaveCount(0);

  const starting = body;
  body = "";
  await expect(strip(page).getByRole("status")).toContainText("The start has stopped");
  body = starting;
  await expect(strip(page).getByRole("status")).toContainText("1 of 3 ready");

  body = starting.replace(/installing|building/g, "ready");
  await expect(strip(page).getByRole("status")).toHaveText("Every site is ready.");
  await expect(page.getByRole("link", { name: "Open the shop" })).toHaveAttribute(
    "href",
    `${siteUrl("shop")}/`,
  );
  await expectAccessible(page);
});
