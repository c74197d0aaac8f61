import { expectAccessible, siteUrl, test } from "@webmcp-reference/site-checks";
import { audit, expect } from "@webmcp-reference/testing";

test("a reader plays the agent on a flawed page and on its fix", async ({ page }) => {
  await page.goto("/mistakes/");
  expect(await page.locator('main a[href^="/mistakes/"]').count()).toBeGreaterThanOrEqual(40);
  await page.getByRole("link", { name: "A tool does more than it says" }).click();
  const [flawed, fixed] = ["flawed", "fixed"].map((name) => page.frameLocator(`[title="The ${name} page"]`));

  await flawed.getByRole("button", { name: "Call" }).click();
  await expect(flawed.locator("#shown")).toHaveText("Purchased");
  await fixed.getByRole("button", { name: "Call" }).click();
  await fixed.getByRole("button", { name: "Not now" }).click();
  await expect(fixed.locator("aside output")).toContainText("The person declined");
  await expect(page.locator(".removed").first()).toContainText("finish_basket");
  await expect(page.getByText("npm run audit")).toContainText(
    `${siteUrl("guide")}/gallery/misleading-tool/flawed.html --probe`,
  );
});

test("the gallery is accessible and fits a phone @once", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  for (const path of ["/mistakes/", "/mistakes/form-sends-itself/"]) {
    await page.goto(path);
    await expectAccessible(page);
    expect(await page.evaluate(() => document.documentElement.scrollWidth), path).toBe(360);
  }
});

test("the guide serves a page with the headers that are its mistake @once", async () => {
  const rulesOn = async (variant) =>
    (await audit(`${siteUrl("guide")}/gallery/policy-too-wide/${variant}.html`)).findings.map(
      ({ rule }) => rule,
    );
  expect(await rulesOn("flawed")).toContain("policy-too-wide");
  expect(await rulesOn("fixed")).not.toContain("policy-too-wide");
});
