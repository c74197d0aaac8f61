import { createRequire } from "node:module";
import { delay, http, HttpResponse } from "msw";
import { setupServer } from "msw/node";
import { afterAll, afterEach, beforeAll, describe, expect, test, vi } from "vitest";
import { addToCart, applyDiscount, updateCartItem, viewCart } from "#features/cart/actions.ts";
import { lookUpProduct, searchProducts } from "#features/catalog/actions.ts";
import { reloadShopper } from "#features/account/actions.ts";
import { placeOrder, quoteOrder, startCheckout } from "#features/checkout/actions.ts";
import { placeOrderTool } from "#features/checkout/place-order.tool.ts";
import { cancelOrder, getOrderHistory, reorder } from "#features/orders/actions.ts";
import { listReviews } from "#features/reviews/actions.ts";
import { addToWishlist } from "#features/wishlist/actions.ts";

vi.mock("server-only", () => ({}));
// The real SDK, but its CommonJS build: the other makes Vite warn of some sixty missing source maps.
vi.mock("@medusajs/js-sdk", () => createRequire(import.meta.url)("@medusajs/js-sdk"));
vi.mock("next/headers", () => ({
  cookies: async () => ({ get: () => ({ value: "00000000-0000-4000-8000-000000000000" }) }),
}));

const MEDUSA = "http://medusa.test";
const server = setupServer();

beforeAll(() => {
  server.listen({ onUnhandledFrame: "error" });
  vi.stubEnv("MEDUSA_BACKEND_URL", MEDUSA);
  vi.spyOn(console, "error").mockReturnValue();
});
afterEach(() => server.resetHandlers());
afterAll(() => server.close());

const bell = { product: "bell" };
const tokenFor = (input) => ({ input, key: crypto.randomUUID(), expires: 0, digest: "" });
const callEverything = () =>
  Promise.all([
    searchProducts({}),
    lookUpProduct(bell),
    listReviews(bell),
    addToCart(bell),
    viewCart(),
    updateCartItem({ ...bell, quantity: 1 }),
    applyDiscount({ code: "WELCOME10" }),
    startCheckout(),
    quoteOrder({}),
    placeOrder(tokenFor({})),
    getOrderHistory({}),
    reorder({}),
    cancelOrder(tokenFor({ order: 1 })),
    addToWishlist(bell),
  ]);

const FAULTS = {
  "never answers": () => delay("infinite"),
  "drops the connection": () => HttpResponse.error(),
  "answers 500": () => HttpResponse.json({ message: "secret stack trace" }, { status: 500 }),
  "answers 404 to everything": () => HttpResponse.json({ message: "Not Found" }, { status: 404 }),
  "refuses the publishable key": () =>
    HttpResponse.json({ message: "A valid publishable key is required" }, { status: 400 }),
  "sends HTML": () => HttpResponse.html("<h1>Welcome to the hotel wifi</h1>"),
  "sends half its JSON": () => HttpResponse.text('{"cart":{"items":['),
  "sends an empty object": () => HttpResponse.json({}),
  "sends a cart with no items field": () => HttpResponse.json({ cart: { id: "cart_1", total: 0 } }),
};

describe.each(Object.entries(FAULTS))("when Medusa %s", (_name, resolver) => {
  test("every action is unavailable in bounded time, and the cart is unknown rather than empty", async () => {
    vi.stubEnv("MEDUSA_TIMEOUT_MS", "300");
    server.use(http.all(`${MEDUSA}/*`, resolver));
    const started = Date.now();
    const [results, shopper] = await Promise.all([callEverything(), reloadShopper()]);

    expect(Date.now() - started).toBeLessThan(5000);
    expect(results.map(({ code }) => code)).toEqual(results.map(() => "unavailable"));
    expect(JSON.stringify(results)).not.toMatch(/secret|empty/);
    expect(shopper).toEqual({});
  });
});

test("when the reply to a completed order is lost, a retry reports that order and does not ask again", async () => {
  vi.stubEnv("MEDUSA_TIMEOUT_MS", "10000");
  const item = {
    id: "li_1",
    product_handle: "bell",
    product_title: "Bell",
    variant_id: "v",
    variant_title: null,
    thumbnail: null,
  };
  const purchase = {
    email: "ada@example.com",
    currency_code: "usd",
    items: [{ ...item, unit_price: 1, quantity: 1 }],
    promotions: [],
    shipping_methods: [],
    item_subtotal: 1,
    discount_subtotal: 0,
    shipping_subtotal: 0,
    tax_total: 0.005,
    total: 1.005,
  };
  const order = {
    ...purchase,
    display_id: 7,
    created_at: "2027-03-15T12:00:00Z",
    status: "pending",
    fulfillment_status: "not_fulfilled",
  };
  let ordersSent = 0;
  server.use(
    http.post(`${MEDUSA}/store/visitors/:id/quote`, () =>
      HttpResponse.json(
        ordersSent > 0
          ? { state: "placed", order, repeated: true }
          : { state: "quoted", approval: "a", cart: { ...purchase, id: "cart_1", metadata: null } },
      ),
    ),
    http.post(`${MEDUSA}/store/visitors/:id/order`, () => {
      ordersSent++;
      return HttpResponse.error();
    }),
  );
  const call = {
    context: { setCart: vi.fn(), open: vi.fn() },
    signal: new AbortController().signal,
    confirm: vi.fn(async () => ({ ok: true })),
    show: async (update) => update(),
  };

  expect(await placeOrderTool.run({}, call)).toMatchObject({
    code: "unavailable",
    error: expect.stringContaining("may or may not be done"),
  });
  expect(await placeOrderTool.run({}, call)).toMatchObject({
    ok: true,
    order: 7,
    total: 1.01,
    alreadyPlaced: true,
  });
  expect(call.confirm).toHaveBeenCalledOnce();
  expect(ordersSent).toBe(1);
  expect(call.context.open).toHaveBeenCalledWith("/orders/7");
});
