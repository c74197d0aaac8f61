import { siteEnv, test } from "@webmcp-reference/site-checks";
import { dialogButton, expect } from "@webmcp-reference/testing";
import { act, DEMO_LOGIN } from "./actions.ts";
import { DELIVERY } from "./main-journey.ts";
import { sql, storedOrder, withStock } from "./medusa.ts";

test("search forgives extra words and slips, by tool and by hand, and gives ratings", async ({
  page,
  agent,
}) => {
  await page.goto("/");
  const titles = page.locator("main h3");
  await agent.call("search_products", { query: "A helmet for a 57 cm head" });
  await expect(titles).toHaveText([/^Ridge Trail Helmet/, /Helmet/, /Helmet/]);

  const { products } = await agent.call("search_products", { query: "a light with good reviews" });
  expect(await titles.allTextContents()).toEqual(products.map(({ title }) => title));
  const { average, count } = await agent.call("list_reviews", { product: products[0].handle });
  expect(products[0]).toMatchObject({
    title: expect.stringMatching(/Light|lamp/),
    rating: average,
    reviews: count,
  });
  expect(average).toBe(Math.max(...products.map(({ rating = 0 }) => rating)));

  for (const [typed, found] of Object.entries({
    helmit: [/Helmet/, /Helmet/, /Helmet/],
    glasses: [/Sunglasses/],
  })) {
    await page.getByRole("searchbox").fill(typed);
    await page.keyboard.press("Enter");
    await expect(titles).toHaveText(found);
  }
});

test("an item changes size and keeps its color and quantity, or stays as it was", async ({ page, agent }) => {
  await act(page.request, "addToCart", { product: "rain jacket", variant: "Blue / M", quantity: 2 });
  const stored = async () =>
    (await act(page.request, "viewCart")).cart.lines.map(({ quantity, variant }) => `${quantity} ${variant}`);
  const change = (input) => agent.call("update_cart_item", { product: "jacket", ...input });
  await page.goto("/cart");

  expect(await change({})).toMatchObject({ code: "invalid_input" });
  expect(await change({ newVariant: "XXL" })).toMatchObject({ code: "not_found" });
  {
    await using _soldOut = await withStock("drizzle-rain-jacket-blue-l", 0);
    expect(await change({ newVariant: "L" })).toMatchObject({ code: "conflict" });
  }
  expect(await change({ newVariant: "medium" })).toMatchObject({ ok: true });
  expect(await stored()).toEqual(["2 Blue / M"]);

  expect(await change({ newVariant: "an L" })).toMatchObject({ item: { variant: "Blue / L", quantity: 2 } });
  expect(await stored()).toEqual(["2 Blue / L"]);
  await page.getByLabel("Size or color of Drizzle Rain Jacket").selectOption("Yellow / M");
  await page.getByRole("button", { name: "Change Drizzle Rain Jacket" }).click();
  await expect(page.locator("main li")).toHaveText([/Yellow \/ M · 2 ×/]);
  expect(await stored()).toEqual(["2 Yellow / M"]);
});

test("an order leads to its return, but only within the period", async ({ page, agent }) => {
  await act(page.request, "signIn", DEMO_LOGIN);
  await page.goto("/");
  const { policy } = await agent.call("get_return_policy");
  expect(policy.returns).toContain("30 days");
  await expect(page.getByText(policy.returns)).toBeVisible();

  const request = `${siteEnv("shop", "FORMS_URL")}/?topic=return&order=3`;
  const offer = page.getByRole("link", { name: "Return something" });
  expect(await agent.call("get_return_policy", { order: 3 })).toMatchObject({
    canReturn: true,
    startReturn: request,
  });
  await expect(offer).toHaveAttribute("href", request);

  const tooOld = await agent.call("get_return_policy", { order: 2 });
  expect(tooOld).toMatchObject({ canReturn: false, returnBy: expect.any(String) });
  expect(tooOld).not.toHaveProperty("startReturn");
  await expect(page.getByRole("article")).toContainText("Returns closed on");
  await page.goto("/orders");
  await expect(offer).toHaveCount(1);
});

test("an item on backorder says so, and can be ordered @once", async ({ page, agent }) => {
  const sku = "wide-range-cassette-one-size";
  await using _none = await withStock(sku, 0);
  await sql("update product_variant set allow_backorder = true where sku = $1", sku);
  await page.goto("/products/wide-range-cassette");
  await expect(page.getByText("On backorder")).toBeVisible();
  const replies = agent.sequence(
    { name: "add_to_cart", input: { product: "cassette", quantity: 2 } },
    { name: "start_checkout" },
    { name: "set_delivery", input: DELIVERY },
    { name: "place_order" },
  );
  await dialogButton(page, "approve").click();
  expect(await storedOrder((await replies).at(-1).order)).toMatchObject({ items: [`2 ${sku}`] });
});
