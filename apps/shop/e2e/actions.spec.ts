import { builtActions, forgedToken, test } from "@webmcp-reference/site-checks";
import { expect } from "@webmcp-reference/testing";
import { act, DEMO_LOGIN, fillCheckout, signUp } from "./actions.ts";
import { DELIVERY } from "./main-journey.ts";
import { countOrders, everything, sql, storedOrder } from "./medusa.ts";

const bell = { product: "Brass Bell" };
const review = { ...bell, rating: "5", title: "Good", body: "It rings." };

/** A well-formed input for each action, and what it gives someone with no cookies. */
const ACTIONS: Record<string, { input?: object; stranger: object }> = {
  searchProducts: { input: { query: "bell" }, stranger: { ok: true } },
  lookUpProduct: { input: bell, stranger: { ok: true } },
  listReviews: { input: bell, stranger: { ok: true } },
  viewCart: { stranger: { cart: { lines: [] } } },
  checkStock: { stranger: { cart: { lines: [] } } },
  reloadShopper: { stranger: { cart: { lines: [] }, customer: null } },
  addToCart: { input: bell, stranger: { cart: { lines: [{ quantity: 1 }] } } },
  updateCartItem: { input: { ...bell, quantity: 2 }, stranger: { code: "conflict" } },
  applyDiscount: { input: { code: "WELCOME10" }, stranger: { code: "conflict" } },
  removeDiscount: { input: { code: "WELCOME10" }, stranger: { code: "conflict" } },
  startCheckout: { stranger: { code: "conflict" } },
  setDelivery: { input: DELIVERY, stranger: { code: "conflict" } },
  getSavedAddress: { stranger: { code: "not_found" } },
  quoteOrder: { input: {}, stranger: { code: "conflict" } },
  placeOrder: { input: forgedToken({}), stranger: { code: "conflict" } },
  getOrderHistory: { input: { from: "2020-01-01" }, stranger: { orders: [] } },
  getReturnPolicy: { input: { order: 4 }, stranger: { code: "not_found" } },
  reorder: { input: { order: 4 }, stranger: { code: "not_found" } },
  quoteCancellation: { input: { order: 4 }, stranger: { code: "not_found" } },
  cancelOrder: { input: forgedToken({ order: 4 }), stranger: { code: "not_found" } },
  addToWishlist: { input: bell, stranger: { code: "unauthorized" } },
  removeFromWishlist: { input: bell, stranger: { code: "unauthorized" } },
  wishAsGuest: { input: bell, stranger: { redirect: "/sign-in?next=/products/brass-bell" } },
  writeReview: { input: new URLSearchParams(review), stranger: { code: "unauthorized" } },
  signIn: { input: { ...DEMO_LOGIN, password: "wrong" }, stranger: { code: "unauthorized" } },
  signUp: { input: { ...DEMO_LOGIN, name: "Not Robin" }, stranger: { code: "conflict" } },
  setUpJourney: { input: {}, stranger: { ok: true } },
  signOut: { stranger: { redirect: "/" } },
};

test("every action, called with no session, gives a stranger nothing @once", async ({ playwright }) => {
  expect([...builtActions("shop").keys()].toSorted()).toEqual(Object.keys(ACTIONS).toSorted());
  for (const [name, { input, stranger }] of Object.entries(ACTIONS)) {
    const client = await playwright.request.newContext();
    expect(await act(client, name, input), name).toMatchObject(stranger);
    await client.dispose();
  }
});

test("every action refuses bad input and changes nothing @once", async ({ request }) => {
  await act(request, "signIn", DEMO_LOGIN);
  await act(request, "addToCart", bell);
  const before = await everything();

  const trials: [string, unknown][] = [
    ["addToCart", { ...bell, quantity: -5 }],
    ["addToCart", { ...bell, quantity: 1e9 }],
    ["addToCart", { ...bell, unit_price: 0.01 }],
    ["setDelivery", { ...DELIVERY, email: "nope" }],
    ["setDelivery", { ...DELIVERY, email: "adá@example.com" }],
    ["setDelivery", { ...DELIVERY, country: "Canada" }],
    ["setDelivery", { ...DELIVERY, shipping: "Teleport" }],
    ["getOrderHistory", { from: "03/04/2027" }],
    ["getOrderHistory", { from: "today", to: "yesterday" }],
    ["quoteCancellation", { order: "../../carts" }],
    ["writeReview", new URLSearchParams({ ...review, rating: "6" })],
    ["writeReview", new URLSearchParams({ ...review, body: "x".repeat(501) })],
  ];
  for (const [name, { input }] of Object.entries(ACTIONS)) {
    if (!input) continue;
    const [field = "misspelt"] = Object.keys(input);
    for (const bad of [null, { ...input, [field]: { id: 1 } }, { ...input, [field]: "x".repeat(60_000) }]) {
      trials.push([name, bad]);
    }
  }
  for (const [name, input] of trials) {
    const what = `${name} given ${JSON.stringify(input).slice(0, 200)}`;
    expect(await act(request, name, input), what).toFailWith("invalid_input");
  }
  expect(await everything()).toEqual(before);
});

test("nobody reads, cancels or approves what is someone else's @once", async ({ page, agent, request }) => {
  // A guest who types Robin's address must not join Robin's account, in either direction.
  await fillCheckout(request);
  await act(request, "setDelivery", { ...DELIVERY, email: DEMO_LOGIN.email });
  const { token } = await act(request, "quoteOrder", {});

  await signUp(page.request);
  await fillCheckout(page.request);
  const before = await countOrders();
  expect(await act(page.request, "placeOrder", token)).toMatchObject({ code: "conflict" });
  expect(await countOrders()).toBe(before);

  const guestOrder = { number: (await act(request, "placeOrder", token)).done.order };
  expect(await storedOrder(guestOrder.number)).toMatchObject({ has_account: false });
  expect((await request.get(`/orders/${guestOrder.number}`)).status()).toBe(200);
  expect((await request.get("/orders/4")).status()).toBe(404);

  await page.goto("/");
  expect(await agent.call("get_order_history")).toMatchObject({ orders: [] });
  const [{ id }] = await sql(`select id from "order" where display_id = 4`);
  expect(await act(page.request, "cancelOrder", forgedToken({ order: id }))).toMatchObject({
    code: "invalid_input",
  });
  for (const order of [4, guestOrder.number]) {
    const replies = [
      await agent.call("cancel_order", { order }),
      await agent.call("reorder", { order }),
      await act(page.request, "cancelOrder", forgedToken({ order })),
    ];
    expect(replies.map((reply) => reply.code)).toEqual(["not_found", "not_found", "not_found"]);
    expect((await page.request.get(`/orders/${order}`)).status()).toBe(404);
    expect(await storedOrder(order)).toMatchObject({ status: "pending" });
  }
});

test("an owner cannot cancel a shipped order or skip the quote @once", async ({ request }) => {
  await act(request, "signIn", DEMO_LOGIN);
  expect(await act(request, "cancelOrder", forgedToken({ order: 3 }))).toMatchObject({
    returns: "/returns",
  });
  expect(await act(request, "cancelOrder", forgedToken({ order: 4 }))).toMatchObject({ code: "conflict" });
  expect(await storedOrder(4)).toMatchObject({ status: "pending" });
});

test("wrong passwords lock one account, not the address they came from @once", async ({ request }) => {
  const guess = { email: "nobody@example.com", password: "guess" };
  for (let tries = 0; tries < 10; tries++)
    expect(await act(request, "signIn", guess)).toMatchObject({ code: "unauthorized" });
  expect(await act(request, "signIn", guess)).toMatchObject({ code: "rate_limited" });
  expect(await act(request, "signIn", { ...DEMO_LOGIN, next: "//example.com" })).toEqual({
    ok: true,
    redirect: "/orders",
  });
});
