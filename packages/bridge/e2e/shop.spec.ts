import { setTimeout as delay } from "node:timers/promises";
import { expect } from "@playwright/test";
import { siteUrl } from "@webmcp-reference/site-checks";
import { dialogButton } from "@webmcp-reference/testing";
import { DELIVERY } from "../../../apps/shop/e2e/main-journey.ts";
import { countOrders, storedOrder } from "../../../apps/shop/e2e/medusa.ts";
import { startBridge, test } from "./client.ts";

const IS_REAL_TIME = Boolean(process.env.BRIDGE_REAL_TIME);
const CLIENT_LIMIT_MS = IS_REAL_TIME ? 60_000 : 2500;
const APPROVAL_MS = IS_REAL_TIME ? 90_000 : 0;
const SHORT_WAIT = IS_REAL_TIME ? [] : ["--wait", "1"];
if (IS_REAL_TIME) test.setTimeout(400_000);

const HELMET = { product: "Ridge Trail Helmet", variant: "M", quantity: 1 };
const STILL_WAITING = /still waiting/;

/** As a model does: it calls again for as long as it is told to. */
async function untilAnswered(call) {
  for (;;) {
    const result = await call();
    if (!STILL_WAITING.test(result.text)) return result;
  }
}

async function reachCheckout(bridge) {
  const steps = { add_to_cart: HELMET, start_checkout: {}, set_delivery: DELIVERY };
  for (const [name, input] of Object.entries(steps)) {
    const result = await untilAnswered(() => bridge.result(name, input));
    expect(result).toMatchObject({ isError: false });
  }
}

async function approve(tab, askedAt = -Infinity) {
  await delay(Math.max(0, askedAt + APPROVAL_MS - Date.now()));
  await dialogButton(tab, "approve").click();
  await expect(tab.getByRole("heading", { name: "Thank you for your order" })).toBeVisible();
}

/** The model has been given the number of a stored order for one helmet. */
async function expectOrderIn(text: string) {
  const number = /"order":"?(\d+)/.exec(text)?.[1];
  expect(number, text).toBeDefined();
  expect(await storedOrder(number)).toMatchObject({
    email: DELIVERY.email,
    items: ["1 ridge-trail-helmet-m"],
  });
}

test("with --stable-tools, a client that lists once buys a helmet", async ({ runtime }) => {
  await using bridge = await startBridge(siteUrl("shop"), runtime, "--stable-tools");
  const before = await countOrders();
  const call = (name: string, input?: unknown) =>
    untilAnswered(() => bridge.result("call_page_tool", { name, input }));
  const pageTools = async () => (await bridge.result("list_page_tools")).structuredContent.tools;

  expect(await bridge.names()).toEqual(["list_page_tools", "call_page_tool"]);
  const first = await pageTools();
  expect(first.find(({ name }) => name === "add_to_cart").inputSchema.required).toContain("product");

  expect((await call("search_products", { query: "helmet" })).text).toContain(HELMET.product);
  const refusal = await call("add_to_cart", { ...HELMET, quantity: -5 });
  expect(refusal).toMatchObject({ isError: true, structuredContent: { code: "invalid_input" } });
  expect(refusal.text).not.toContain("have changed");
  await call("add_to_cart", JSON.stringify(HELMET));
  await call("start_checkout");
  await call("set_delivery", DELIVERY);

  const tab = await bridge.tab();
  const [placed] = await Promise.all([call("place_order"), approve(tab)]);
  await expectOrderIn(placed.text);
  expect(await countOrders()).toBe(before + 1);
  expect(bridge.seen.listChanges).toBe(0);
});

test("the bridge answers before a client's limit, and keeps the question open @once", async () => {
  await using bridge = await startBridge(siteUrl("shop"), "native", ...SHORT_WAIT);
  const before = await countOrders();
  await reachCheckout(bridge);
  const tab = await bridge.tab();
  // The SDK's default limit is 60 s, and progress does not extend it.
  const placeOrder = () => bridge.result("place_order");

  await test.step("a model that keeps calling gets the one order", async () => {
    const askedAt = Date.now();
    expect(await placeOrder()).toMatchObject({ isError: true, text: expect.stringMatching(STILL_WAITING) });
    const [placed] = await Promise.all([untilAnswered(placeOrder), approve(tab, askedAt)]);
    await expectOrderIn(placed.text);
    expect(await countOrders()).toBe(before + 1);
  });

  await test.step("a model that moves on is told of the order, and can order the same again", async () => {
    await reachCheckout(bridge);
    expect((await placeOrder()).text).toMatch(STILL_WAITING);
    await approve(tab);
    let news = "";
    const search = async () => (news = (await bridge.result("search_products", { query: "bell" })).text);
    await expect.poll(search).toContain("earlier call of place_order");
    await expectOrderIn(news);
    expect(await countOrders()).toBe(before + 2);

    await reachCheckout(bridge);
    await Promise.all([untilAnswered(placeOrder), approve(tab)]);
    expect(await countOrders()).toBe(before + 3);
  });
});

test("a call survives a client that gives up first, but not a person's Stop @once", async () => {
  await using bridge = await startBridge(siteUrl("shop"), "native", "--wait", "600");
  await reachCheckout(bridge);
  const tab = await bridge.tab();

  await test.step("Stop withdraws the question", async () => {
    const before = await countOrders();
    const stop = new AbortController();
    const placing = bridge.result("place_order", {}, { signal: stop.signal });
    await expect(dialogButton(tab, "approve")).toBeVisible();
    stop.abort();
    await expect(placing).rejects.toThrow();
    await expect(dialogButton(tab, "approve")).toBeHidden();
    expect(await countOrders()).toBe(before);
  });

  async function approveLateAndRetry(giveUp: () => Promise<unknown>) {
    const before = await countOrders();
    const askedAt = Date.now();
    await giveUp();
    await approve(tab, askedAt);
    const retry = await bridge.result("place_order");
    await expectOrderIn(retry.text);
    expect(await countOrders()).toBe(before + 1);
    return retry;
  }

  await test.step("the client cancels at its limit", async () => {
    const retry = await approveLateAndRetry(() =>
      expect(bridge.result("place_order", {}, { timeout: CLIENT_LIMIT_MS })).rejects.toThrow("timed out"),
    );
    expect(retry.isError).toBe(false);
  });

  await test.step("the client stops listening without a word", async () => {
    await reachCheckout(bridge);
    await approveLateAndRetry(() =>
      Promise.race([bridge.result("place_order", {}, { timeout: 600_000 }), delay(CLIENT_LIMIT_MS)]),
    );
  });
});
