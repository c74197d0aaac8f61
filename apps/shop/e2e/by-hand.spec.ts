import { siteUrl, startSite, test } from "@webmcp-reference/site-checks";
import { dialogButton, expect } from "@webmcp-reference/testing";
import { buy, signUp } from "./actions.ts";
import { byHand } from "./main-journey.ts";
import { storedOrder } from "./medusa.ts";

test("with WebMCP switched off there are no tools, and the purchase works by hand", async ({
  page,
  runtime,
}) => {
  await using site = await startSite("shop", { WEBMCP_DISABLED: "1" });
  const response = await page.goto(site.url);
  expect(response!.headers()["permissions-policy"]).toBe("tools=()");

  for (const step of byHand) await step(page);
  expect(await storedOrder(page.url().split("/").at(-1))).toMatchObject({
    items: ["1 drizzle-rain-jacket-blue-m"],
    paid: 149.67,
  });
  const tools = await page.evaluate(() =>
    document.modelContext?.getTools().catch((error: Error) => error.name),
  );
  expect(tools).toBe(runtime === "native" ? "NotAllowedError" : undefined);
});

test("every page sends the operating headers @once", async ({ request }) => {
  await using site = await startSite("shop", { WEBMCP_ORIGIN_TRIAL_TOKEN: "trial-token" });
  for (const path of ["/", "/products/brass-bell", "/orders", "/no-such-page"]) {
    expect((await request.get(site.url + path)).headers(), path).toMatchObject({
      "origin-trial": "trial-token",
      "origin-agent-cluster": "?1",
      "permissions-policy": "tools=(self)",
      "content-security-policy": expect.stringMatching(/script-src 'self' 'nonce-.*frame-ancestors 'none'/),
    });
  }
  const account = (await request.get(`${siteUrl("shop")}/orders`)).headers();
  expect(account["cache-control"]).toContain("no-store");
  expect(account["origin-trial"]).toBeUndefined();
});

test("a person filters, signs up, keeps a wishlist and signs out @once", async ({ page }) => {
  await page.goto("/products?category=locks&utm_source=newsletter");
  await page.getByLabel("Up to").fill("85");
  await page.getByLabel("Sort").selectOption("price-high");
  await page.getByRole("button", { name: "Apply filters" }).click();
  await expect(page.locator("main h3")).toHaveText(["Folding Lock", "Bridgetown U-Lock"]);
  await expect(page).toHaveURL(/category=locks&maxPrice=85&sort=price-high/);

  await page.getByRole("link", { name: "Folding Lock" }).click();
  await page.getByRole("button", { name: "Add to cart" }).click();
  await page.getByRole("link", { name: "Check out" }).waitFor();
  await page.keyboard.press("Escape");
  await page.getByRole("button", { name: "Wishlist" }).click();
  await page.getByRole("link", { name: "Create an account" }).click();
  await page.getByLabel("Name").fill("김민수");
  await page.getByLabel("Email").fill("Minsu@Example.COM");
  await page.getByLabel("Password").fill("short");
  await page.getByRole("button", { name: "Create account" }).click();
  await expect(page.getByText("Password must be at least 8 characters.")).toBeVisible();
  await page.getByLabel("Password").fill("long enough");
  await page.getByRole("button", { name: "Create account" }).click();

  await page.getByRole("button", { name: "Wishlist", pressed: true }).waitFor();
  await page.goto("/wishlist");
  await expect(page.locator("main h3")).toHaveText(["Folding Lock"]);
  await page.getByRole("link", { name: "Orders" }).click();
  await expect(page.getByText("Signed in as 김민수 (minsu@example.com)")).toBeVisible();
  await expect(page.getByRole("link", { name: "Cart, 1 item" })).toBeVisible();

  await page.getByRole("button", { name: "Sign out" }).click();
  await expect(page.getByRole("link", { name: "Sign in" })).toBeVisible();
  await expect(page.getByRole("link", { name: "Cart, 0 items" })).toBeVisible();
});

test("the keyboard's place stays in view after an add, a review and a cancellation @once", async ({
  page,
  agent,
}) => {
  const button = (name) => page.getByRole("button", { name });
  await signUp(page.request);
  const { number } = await buy(page.request);
  await page.goto("/products/steel-bottle-cage");
  await agent.waitFor("write_review");
  await button("Add to cart").press("Enter");
  const peek = page.getByRole("region", { name: "Your cart" });
  await expect(peek).toBeVisible();
  await page.keyboard.press("Tab");
  await expect(peek).toBeHidden();

  await page.getByLabel("Rating").selectOption("4");
  await page.getByLabel("Title").fill("Holds");
  await page.getByRole("textbox", { name: "Your review" }).fill("Even on cobbles.");
  await button("Publish review").press("Enter");
  await page.getByText("Your review is published.").waitFor();
  await expect(button("Publish review")).toBeFocused();

  await page.goto(`/orders/${number}`);
  await agent.waitFor("cancel_order");
  await button("Cancel this order").press("Enter");
  await dialogButton(page, "approve").press("Enter");
  await expect(button("Buy again")).toBeFocused();
});
