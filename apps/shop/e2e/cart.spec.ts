import { hash } from "node:crypto";
import { SiteAgent, leaveAndComeBack, startSite, test } from "@webmcp-reference/site-checks";
import { expect } from "@webmcp-reference/testing";
import { act } from "./actions.ts";
import { sql } from "./medusa.ts";
import { storedQuantities } from "./stored-cart.ts";

test("ten parallel adds on a new session make one cart, over two tabs and two servers @once", async ({
  page,
  agent,
  context,
}) => {
  await using second = await startSite("shop");
  await page.goto("/");
  const tab = await context.newPage();
  await tab.goto(second.url);
  const [{ value: visitor }] = (await context.cookies()).filter(({ name }) => name === "shop_visitor");
  await Promise.all([agent.waitFor("add_to_cart"), new SiteAgent(tab).waitFor("add_to_cart")]);

  const bell = { product: "Brass Bell", quantity: 1 };
  const replies = await Promise.all([
    ...[page, page, page, tab, tab, tab].map((caller) => new SiteAgent(caller).call("add_to_cart", bell)),
    // Next queues one tab's actions, so these four go round it.
    ...["", "", second.url, second.url].map((origin) => act(page.request, "addToCart", bell, origin)),
  ]);
  expect(replies.map((reply) => reply.ok)).toEqual(Array(10).fill(true));
  expect(await agent.call("view_cart")).toMatchObject({ items: [{ product: "Brass Bell", quantity: 10 }] });
  const stored =
    "select quantity from visitor_cart left join cart_line_item using (cart_id) where visitor = $1";
  expect(await sql(stored, hash("sha256", visitor))).toEqual([{ quantity: 10 }]);
});

test("a refused change says what can be had and leaves the cart alone @once", async ({ page, agent }) => {
  await page.goto("/");
  const add = (input: object) => agent.call("add_to_cart", input);

  expect(await add({ product: "ridge helmet" })).toMatchObject({
    code: "invalid_input",
    choices: ["S", "M", "L"],
  });
  expect(await add({ product: "ridge helmet", variant: "small" })).toMatchObject({
    code: "conflict",
    inStock: ["M", "L"],
  });
  expect(await add({ product: "gravel shoes", variant: 11, quantity: 4 })).toMatchObject({
    code: "conflict",
    available: 3,
  });
  expect(await add({ product: "bras bel" })).toMatchObject({
    code: "not_found",
    nearMatches: expect.arrayContaining(["Brass Bell"]),
  });
  expect(await agent.call("view_cart")).toMatchObject({ items: [] });

  expect(await add({ product: "CAFE cap", variant: " Blue  ", quantity: "2" })).toMatchObject({
    itemCount: 2,
  });
  expect(await page.getByRole("region", { name: "Your cart" }).textContent()).toContain("Café Cycling Cap");
  expect(await add({ product: "cafe cap", variant: "blue", quantity: 98 })).toMatchObject({
    code: "conflict",
    error: expect.stringContaining("99"),
  });
  expect(await agent.call("apply_discount", { code: "FREEBIKE" })).toMatchObject({ code: "not_found" });
  expect(await agent.call("view_cart")).toMatchObject({
    items: [{ variant: "Blue", quantity: 2 }],
    total: 50.88,
  });

  expect(await agent.call("update_cart_item", { product: "the cap", quantity: 0 })).toMatchObject({
    itemCount: 0,
  });
  expect(await storedQuantities(page.request)).toEqual([]);
});

test("a person's edit shows at once, reaches the tools with no toolchange, and rolls back if lost @once", async ({
  page,
  agent,
  problems,
}) => {
  await act(page.request, "addToCart", { product: "Brass Bell" });
  await page.goto("/cart");
  await agent.waitFor("start_checkout");
  const changes = await page.evaluateHandle(() => {
    const seen = { count: 0 };
    document.modelContext.addEventListener("toolchange", () => seen.count++);
    return seen;
  });

  let gate = Promise.withResolvers<"continue" | "abort">();
  await page.route("**/cart", async (route) => route[await gate.promise]());
  const clickAndSee = async (items: number) => {
    await page.getByRole("button", { name: "One more Brass Bell" }).click();
    await expect(page.getByRole("link", { name: `Cart, ${items} items` })).toBeVisible();
    await expect(page.getByText("Updating…")).toBeVisible();
  };
  await clickAndSee(2);
  gate.resolve("continue");
  expect(await agent.call("view_cart")).toMatchObject({ items: [{ quantity: 2 }] });
  expect(await changes.evaluate(({ count }) => count)).toBe(0);

  problems.allow(/ERR_FAILED/);
  gate = Promise.withResolvers();
  await clickAndSee(3);
  gate.resolve("abort");
  await expect(page.getByText("The connection to the site is lost.")).toBeVisible();
  await expect(page.getByRole("link", { name: "Cart, 2 items" })).toBeVisible();
});

test("after a back/forward cache restore the tools work and the cart has caught up", async ({
  page,
  agent,
}) => {
  await page.goto("/");
  await agent.waitFor("view_cart");
  await leaveAndComeBack(page, async () => {
    await page.goto("/returns");
    await act(page.request, "addToCart", { product: "Brass Bell" });
  });

  await expect(page.getByRole("link", { name: "Cart, 1 item" })).toBeVisible();
  expect(await agent.call("update_cart_item", { product: "bell", quantity: 2 })).toMatchObject({
    itemCount: 2,
  });
});
