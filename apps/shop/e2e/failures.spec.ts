import { builtActions, outdatePage, test } from "@webmcp-reference/site-checks";
import { expect } from "@webmcp-reference/testing";
import { act, DEMO_LOGIN, fillCheckout } from "./actions.ts";

const alert = (page) => page.locator("main").getByRole("alert");

test("offline, signing in or out says so and keeps the form @once", async ({
  page,
  agent,
  context,
  problems,
}) => {
  problems.allow(/ERR_INTERNET_DISCONNECTED/);
  await page.goto("/sign-in");
  await agent.waitFor("view_cart");
  await page.getByLabel("Email").fill(DEMO_LOGIN.email);
  await page.getByLabel("Password").fill(DEMO_LOGIN.password);

  for (const [name, next] of [
    ["Sign in", "/orders"],
    ["Sign out", "/"],
  ]) {
    await context.setOffline(true);
    await page.getByRole("button", { name }).click();
    await expect(alert(page)).toContainText("The connection to the site is lost");
    await context.setOffline(false);
    await page.getByRole("button", { name }).click();
    await page.waitForURL(next);
    await page.waitForLoadState("networkidle");
  }
  await expect(page.getByRole("link", { name: "Sign in" })).toBeVisible();
});

test("a page from before a rebuild says to reload", async ({ page, agent, problems }) => {
  problems.allow(/status of 409/);
  await page.goto("/products/brass-bell");
  await outdatePage(page);
  expect(await agent.call("view_cart")).toMatchObject({ error: expect.stringContaining("Reload the page") });
  await page.getByRole("button", { name: "Add to cart" }).click();
  await page.getByRole("button", { name: "Wishlist" }).click();
  await expect(alert(page)).toHaveText([/Reload the page/, /Reload the page/]);
  expect(await act(page.request, "viewCart")).toMatchObject({ cart: { lines: [] } });
});

test("an oversize post gets a 413 that names the limit @once", async ({ page, agent, problems }) => {
  const data = JSON.stringify([{ query: "x".repeat(1_100_000) }]);
  const headers = { "next-action": builtActions("shop").get("searchProducts")!.id };
  expect((await page.request.post("/", { headers, data })).status()).toBe(413);

  problems.allow(/status of 413/);
  await page.goto("/sign-in");
  await agent.waitFor("view_cart");
  await page.getByLabel("Email").fill(DEMO_LOGIN.email);
  await page.getByLabel("Password").evaluate((input) => (input.value = "x".repeat(1_100_000)));
  await page.getByRole("button", { name: "Sign in" }).click();
  await expect(alert(page)).toContainText("the limit is 1 MB");
});

test("a message names a field by its label @once", async ({ page, agent }) => {
  await page.goto("/products?maxPrice=-1");
  await expect(page.getByText("The highest price must be at least 0.")).toBeVisible();

  await fillCheckout(page.request);
  await page.goto("/checkout");
  await agent.waitFor("place_order");
  await page.getByLabel("ZIP code").fill("972");
  await page.getByRole("button", { name: "Review and order" }).click();
  await expect(page.getByLabel("ZIP code")).toBeFocused();
  await page.getByLabel("Discount code").fill("10%");
  await page.getByRole("button", { name: "Apply" }).click();
  await expect(alert(page)).toHaveText([/^ZIP code must have five digits/, /^Discount code must have only/]);
  await expect(page.getByRole("button", { name: "Apply" })).toBeFocused();
});
