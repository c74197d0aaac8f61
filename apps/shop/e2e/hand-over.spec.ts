import { SiteAgent, test } from "@webmcp-reference/site-checks";
import { dialogButton, expect } from "@webmcp-reference/testing";
import { act, buy, DEMO_LOGIN, fillCheckout, signUp } from "./actions.ts";
import { DELIVERY } from "./main-journey.ts";
import { intercept, sql, storedOrder, withStock } from "./medusa.ts";

const cartOf = async (client) => (await act(client, "viewCart")).cart;
const linesOf = async (client) =>
  (await cartOf(client)).lines.map(({ quantity, title }) => `${quantity} ${title}`).toSorted();

async function signInByHand(page, { email, password }) {
  await page.getByLabel("Email").fill(email);
  await page.getByLabel("Password").fill(password);
  await page.getByRole("button", { name: "Sign in" }).click();
}

test("an account's cart outlasts a sign-out, follows it to another device and takes in a guest's @once", async ({
  page,
  request: phone,
}) => {
  const login = await signUp(page.request);
  await act(page.request, "addToCart", { product: "Brass Bell", quantity: 2 });
  await act(page.request, "applyDiscount", { code: "WELCOME10" });
  await act(page.request, "signOut");
  expect(await linesOf(page.request)).toEqual([]);

  await act(page.request, "addToCart", { product: "Brass Bell" });
  await act(page.request, "addToCart", { product: "Hex Key Set" });
  await page.goto("/sign-in?next=/cart");
  {
    // A line that has sold out is brought along and marked, and does not stop the sign-in.
    await using _soldOut = await withStock("hex-key-set-one-size", 0);
    await signInByHand(page, login);
    await expect(page.locator("main li")).toHaveText([/Brass Bell2 ×/, /Hex Key Set1 ×.*Sold out/]);
  }

  await fillCheckout(phone, "Saddle Pack");
  await act(phone, "signIn", login);
  const merged = await cartOf(page.request);
  expect(await linesOf(page.request)).toEqual(["1 Hex Key Set", "1 Saddle Pack", "2 Brass Bell"]);
  expect(merged).toMatchObject({ codes: ["WELCOME10"], delivery: DELIVERY });

  const { done } = await act(phone, "placeOrder", (await act(phone, "quoteOrder", {})).token);
  expect(await storedOrder(done.order)).toMatchObject({ has_account: true, paid: merged.totals.total });
  await act(page.request, "addToCart", { product: "Handlebar Roll" });
  expect(await linesOf(phone)).toEqual(["1 Handlebar Roll"]);
});

test("a sign-in that fails halfway leaves a guest with their cart, and can be repeated @once", async ({
  request,
}) => {
  const login = await signUp(request);
  await act(request, "addToCart", { product: "Hex Key Set" });
  await act(request, "signOut");
  await act(request, "addToCart", { product: "Brass Bell", quantity: 2 });
  {
    await using _broken = await intercept({ event: "delete", table: "visitor_cart" }, "raise exception 'No'");
    expect(await act(request, "signIn", login)).toMatchObject({ code: "unavailable" });
  }
  expect(await linesOf(request)).toEqual(["2 Brass Bell"]);
  await act(request, "signIn", login);
  expect(await linesOf(request)).toEqual(["1 Hex Key Set", "2 Brass Bell"]);
});

test("a guest's order and wish go to the account that they then make @once", async ({ page, request }) => {
  const { number } = await buy(page.request);
  await page.goto("/products/wicker-basket");
  await page.getByRole("button", { name: "Wishlist" }).click();
  await page.getByRole("link", { name: "Create an account" }).click();
  const login = { email: `${crypto.randomUUID()}@example.com`, password: "long enough" };
  await page.getByLabel("Name").fill("Casey");
  await page.getByLabel("Email").fill(login.email);
  await page.getByLabel("Password").fill(login.password);
  await page.getByRole("button", { name: "Create account" }).click();
  await expect(page.getByRole("button", { name: "Wishlist", pressed: true })).toBeVisible();

  await act(page.request, "signOut");
  expect((await page.request.get(`/orders/${number}`)).status()).toBe(404);
  await act(request, "signIn", login);
  expect(await act(request, "getOrderHistory", {})).toMatchObject({ orders: [{ number }] });
  const wishes = `select handle from wishlist_item w join product p on p.id = product_id
    join customer c on c.id = customer_id where email = $1`;
  expect(await sql(wishes, login.email)).toEqual([{ handle: "wicker-basket" }]);
});

test("a second account made while signed in has nothing of the first @once", async ({ page, request }) => {
  const first = await signUp(page.request);
  const { number } = await buy(page.request);
  await fillCheckout(page.request);

  await signUp(page.request, "Second");
  expect(await cartOf(page.request)).toMatchObject({ lines: [], delivery: null });
  expect(await act(page.request, "getSavedAddress")).toMatchObject({ code: "not_found" });
  expect((await page.request.get(`/orders/${number}`)).status()).toBe(404);
  await page.goto("/orders");
  await expect(page.locator("main")).toContainText(/Signed in as Second.*No orders yet/);

  await act(request, "signIn", first);
  expect(await linesOf(request)).toEqual(["1 Brass Bell"]);
});

test("after a sign-out neither another tab nor Back shows the account @once", async ({
  page,
  agent,
  context,
}) => {
  await act(page.request, "signIn", DEMO_LOGIN);
  const tab = await context.newPage();
  await tab.goto("/orders");
  await new SiteAgent(tab).waitFor("add_to_wishlist");
  await page.goto("/orders");
  await agent.waitFor("add_to_wishlist");

  await page.getByRole("button", { name: "Sign out" }).click();
  await expect(tab.getByText("No orders yet")).toBeVisible();
  await page.waitForURL("/");
  await page.goBack();
  await expect(page.getByText("No orders yet")).toBeVisible();
  for (const one of [page, tab]) await expect(one.locator("body")).not.toContainText("Robin");
});

test("a guest's agent lists, cancels and repeats this browser's orders", async ({ page, agent, request }) => {
  const { number, total } = await buy(page.request);
  const signingIn = { hint: expect.stringContaining("signs in") };
  await page.goto("/");
  expect(await agent.call("get_order_history")).toMatchObject({
    orders: [{ order: number, status: "processing", shipping: "Standard", total }],
    ...signingIn,
  });
  await expect(page.getByRole("article")).toContainText("Not packed yet");
  expect(await act(request, "quoteCancellation", { order: number })).toMatchObject({
    code: "not_found",
    ...signingIn,
  });

  const canceled = await agent.start("cancel_order", { order: number });
  await dialogButton(page, "approve").click();
  expect(await canceled.result).toMatchObject({ ok: true, refund: total });
  expect(await storedOrder(number)).toMatchObject({ status: "canceled" });
  await page.goBack();
  await expect(page.locator("main")).toContainText(/Your orders.*Canceled/);

  expect(await agent.call("reorder")).toMatchObject({ order: number });
  expect(await linesOf(page.request)).toEqual(["1 Brass Bell"]);
});
