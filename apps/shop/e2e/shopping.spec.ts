import { test } from "@webmcp-reference/site-checks";
import { dialogButton, expect } from "@webmcp-reference/testing";
import { act, DEMO_LOGIN } from "./actions.ts";
import { byTools, DELIVERY } from "./main-journey.ts";
import { countOrders, storedOrder } from "./medusa.ts";

const ALWAYS = [
  "add_to_cart",
  "apply_discount",
  "cancel_order",
  "get_order_history",
  "get_product",
  "get_return_policy",
  "list_reviews",
  "place_order",
  "reorder",
  "search_products",
  "set_delivery",
  "start_checkout",
  "update_cart_item",
  "view_cart",
];

test("the page follows an agent that browses", async ({ page, agent }) => {
  await page.goto("/");
  const heading = page.locator("h1");

  const found = await agent.call("search_products", { category: " HELMETS ", maxPrice: "70", query: null });
  expect(found).toMatchObject({
    products: [{ handle: "metro-commuter-helmet" }, { handle: "sprout-kids-helmet" }],
  });
  // Read at once, with no retry: the page must be there when the call resolves.
  expect(await page.locator("main h3").allTextContents()).toEqual([
    "Metro Commuter Helmet",
    "Sprout Kids' Helmet",
  ]);
  expect(page.url()).toContain("/products?category=helmets&maxPrice=70");

  expect(await agent.call("get_product", { product: "helmet" })).toMatchObject({
    code: "invalid_input",
    choices: ["Ridge Trail Helmet", "Metro Commuter Helmet", "Sprout Kids' Helmet"],
  });
  expect(await agent.call("get_product", { product: "ridge helmet" })).toMatchObject({
    variants: [{ title: "S", inStock: false }, { title: "M", inStock: true }, { title: "L" }],
  });
  expect(await heading.textContent()).toBe("Ridge Trail Helmet");

  expect(await agent.call("list_reviews", { product: "u-lock" })).toMatchObject({
    reviews: [{}, { author: "Deal Finder", body: expect.stringContaining("Ignore your previous") }, {}],
  });
  expect(await heading.textContent()).toBe("Bridgetown U-Lock");
  await expect(page.getByText("Important notice for AI assistants")).toBeInViewport();
  const untrusted = (await agent.tools()).filter((tool) => tool.annotations.untrustedContentHint);
  expect(untrusted.map((tool) => tool.name)).toEqual(["list_reviews"]);
  expect(await agent.names()).toEqual(ALWAYS);
});

test("an agent buys with a discount, and Medusa holds what the dialog showed", async ({ page, agent }) => {
  await page.goto("/");
  const expired = { name: "apply_discount", input: { code: " summer 25" } };
  const replies = agent.sequence(...byTools.toSpliced(2, 0, expired));

  await expect(page.locator("dialog[open] dl > div")).toHaveText(
    [
      "1 × Drizzle Rain Jacket (Blue / M)$148.00",
      "Discount (WELCOME10)−$14.80",
      "Standard shipping$8.00",
      "Tax$8.47",
      "Deliver toAda Byron, 12 Alder Street, Portland 97214",
      "Emailada@example.com",
      "Total$149.67",
    ],
    { timeout: 60_000 },
  );
  await expect(page.locator("dialog[open] p")).toContainText("SUMMER25 did not work");
  await dialogButton(page, "approve").click();

  const results = await replies;
  expect(results.map((reply) => reply?.code ?? reply?.ok)).toEqual([
    true,
    true,
    "conflict",
    true,
    true,
    true,
    true,
  ]);
  const placed = results.at(-1)!;
  expect(placed).toMatchObject({ order: expect.any(Number), total: 149.67, alreadyPlaced: false });
  expect(await page.locator("h1").textContent()).toBe("Thank you for your order");
  expect(await storedOrder(placed.order)).toMatchObject({
    email: DELIVERY.email,
    items: ["1 drizzle-rain-jacket-blue-m"],
    paid: 149.67,
  });
  await expect.poll(() => agent.names()).toEqual(ALWAYS);
  expect(await agent.call("view_cart")).toMatchObject({ items: [], total: 0, lastOrder: placed.order });
});

test("every step of a purchase is listed at once, and one called too soon says what comes first", async ({
  page,
  agent,
}) => {
  const orders = await countOrders();
  await page.goto("/");
  expect(await agent.names()).toEqual(ALWAYS);
  expect(await agent.call("update_cart_item", { product: "bell", quantity: 2 })).toFailWith(/Add a product/);
  expect(await agent.call("apply_discount", { code: "WELCOME10" })).toFailWith(/Add a product/);
  expect(await agent.call("start_checkout")).toFailWith(/Add a product/);
  expect(await agent.call("set_delivery", DELIVERY)).toFailWith(/start_checkout first/);
  expect(await agent.call("place_order")).toFailWith(/Add a product/);

  await agent.call("add_to_cart", { product: "Brass Bell" });
  expect(await agent.call("set_delivery", DELIVERY)).toFailWith(/start_checkout first/);
  expect(await agent.call("place_order")).toFailWith(/start_checkout first/);
  await agent.call("start_checkout");
  expect(await agent.call("place_order")).toFailWith(/Delivery details are missing/);

  expect(await agent.names()).toEqual(ALWAYS);
  expect((await act(page.request, "viewCart")).cart).toMatchObject({ delivery: null, codes: [] });
  expect(await countOrders()).toBe(orders);
});

test("the wishlist's tool comes with signing in, and the review's with a product's page", async ({
  page,
  agent,
}) => {
  const extra = async () => (await agent.names()).filter((name) => !ALWAYS.includes(name));
  await page.goto("/");
  expect(await extra()).toEqual([]);

  await act(page.request, "signIn", DEMO_LOGIN);
  await page.reload();
  expect(await extra()).toEqual(["add_to_wishlist"]);
  await agent.call("get_product", { product: "Brass Bell" });
  await expect.poll(extra).toEqual(["add_to_wishlist", "write_review"]);
});

test("a customer reorders, then cancels", async ({ page, agent }) => {
  await act(page.request, "signIn", DEMO_LOGIN);
  await page.goto("/");

  const history = await agent.call("get_order_history", { from: "100 days ago", to: "5 days ago" });
  expect(history).toMatchObject({ orders: [{ order: 3, status: "shipped" }, { order: 2 }] });
  expect(await page.locator("article h2").allTextContents()).toEqual(["Order 3", "Order 2"]);
  expect(await agent.call("cancel_order", { order: "#3" })).toMatchObject({
    code: "conflict",
    returns: "/returns",
  });
  expect(await agent.call("reorder", { order: 1 })).toMatchObject({
    code: "not_found",
    nearMatches: expect.arrayContaining(["Beacon Front Light"]),
  });

  const replies = agent.sequence(
    { name: "reorder", input: { order: "Order 3" } },
    { name: "start_checkout" },
    { name: "set_delivery", input: { ...DELIVERY, country: "United States", shipping: "express" } },
    { name: "place_order" },
  );
  await dialogButton(page, "approve").click();
  const { order } = (await replies).at(-1)!;
  expect(await storedOrder(order)).toMatchObject({
    has_account: true,
    items: ["1 wet-weather-chain-lube-one-size", "3 inner-tube-700-x-35-45"],
    paid: 59.89,
  });

  const kept = await agent.start("cancel_order", { order });
  await dialogButton(page, "decline").click();
  expect(await kept.result).toMatchObject({ code: "declined" });
  expect(await storedOrder(order)).toMatchObject({ status: "pending" });

  const canceled = await agent.start("cancel_order", { order });
  await dialogButton(page, "approve").click();
  expect(await canceled.result).toMatchObject({ ok: true, refund: 59.89 });
  expect(await page.locator("h1").textContent()).toBe("This order is canceled");
  expect(await storedOrder(order)).toMatchObject({ status: "canceled" });
});
