import {
  expectAccessible,
  expectBadInputRefused,
  expectIconKept,
  expectToolsAtLoad,
  expectToolsWithinBudgets,
  test,
} from "@webmcp-reference/site-checks";
import { dialogButton, expect } from "@webmcp-reference/testing";
import { act, DEMO_LOGIN, fillCheckout } from "./actions.ts";
import { DELIVERY } from "./main-journey.ts";
import { everything } from "./medusa.ts";

test("every tool keeps to its budgets and refuses bad input", async ({ page, agent }) => {
  await act(page.request, "signIn", DEMO_LOGIN);
  await fillCheckout(page.request);
  await page.goto("/checkout");
  await agent.waitFor("place_order", "add_to_wishlist");
  const tools = await agent.tools();
  expect(tools).toHaveLength(15);
  expect(tools.filter((tool) => tool.annotations.consequentialHint).map((tool) => tool.name)).toEqual([
    "cancel_order",
    "place_order",
  ]);
  await expectToolsWithinBudgets(agent);

  const bell = { product: "Brass Bell" };
  await expectBadInputRefused(agent, {
    examples: {
      get_product: bell,
      list_reviews: bell,
      add_to_cart: bell,
      add_to_wishlist: bell,
      update_cart_item: { ...bell, quantity: 2 },
      apply_discount: { code: "WELCOME10" },
      set_delivery: DELIVERY,
      cancel_order: { order: "4" },
    },
    snapshot: async () => [page.url(), await everything()],
  });

  await agent.call("get_product", bell);
  await agent.waitFor("write_review");
  await expectToolsWithinBudgets(agent);
});

test("the whole catalog can be read page by page @once", async ({ page, agent }) => {
  await page.goto("/");
  const handles: string[] = [];
  for (let number = 1, pages = 1; number <= pages; number++) {
    const reply = await agent.call("search_products", { page: number });
    pages = reply.pages;
    handles.push(...reply.products.map((product) => product.handle));
    await expect(page.locator(`[id="${reply.products[0].handle}"]`)).toBeInViewport();
  }
  expect(new Set(handles).size).toBe(50);
});

test("every page is accessible and fits a phone @once", async ({ page, agent }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await act(page.request, "addToCart", { product: "rain jacket", variant: "Blue / M" });
  await fillCheckout(page.request);
  const check = async (path?: string) => {
    if (path) await page.goto(path);
    await agent.waitFor("view_cart");
    await expectAccessible(page);
    expect(await page.evaluate(() => document.documentElement.scrollWidth), page.url()).toBeLessThanOrEqual(
      360,
    );
  };

  await check("/sign-in");
  await page.getByRole("button", { name: "Use the demo account" }).click();
  await page.waitForURL("/orders");
  await check();
  for (const path of [
    "/",
    "/products?category=bags",
    "/products/drizzle-rain-jacket",
    "/orders/2",
    "/cart",
    "/checkout",
  ])
    await check(path);
  await agent.start("place_order");
  await dialogButton(page, "decline").waitFor();
  await check();
});

test("the icon stays in the page when a link is followed @once", ({ page }) =>
  expectIconKept(page, "/returns"));

test("the front page has every tool at load, ten times in ten @once", ({ page }) =>
  expectToolsAtLoad(page, "/"));
