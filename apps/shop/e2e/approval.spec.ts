import type { Page } from "@playwright/test";
import { SiteAgent, loseCommitReplies, test } from "@webmcp-reference/site-checks";
import { dialogButton, expect } from "@webmcp-reference/testing";
import { act, fillCheckout } from "./actions.ts";
import { countOrders, setPrice, storedOrder } from "./medusa.ts";

async function openCheckout(page: Page, product?: string) {
  await fillCheckout(page.request, product);
  await page.goto("/checkout");
}

async function ask(page: Page) {
  const call = await new SiteAgent(page).start("place_order");
  await expect(dialogButton(page, "decline")).toBeVisible({ timeout: 60_000 });
  return call;
}

test("decline, Escape, abort, expiry and leaving each settle the call and order nothing", async ({
  page,
}) => {
  await page.clock.install();
  await openCheckout(page);
  const before = await countOrders();

  const declined = await ask(page);
  await expect(dialogButton(page, "decline")).toBeFocused();
  await dialogButton(page, "decline").click();
  expect(await declined.result).toMatchObject({ code: "declined" });

  const escaped = await ask(page);
  await page.keyboard.press("Escape");
  expect(await escaped.result).toMatchObject({ code: "declined" });

  const aborted = await ask(page);
  await aborted.abort();
  await expect(aborted.result).rejects.toThrow();
  await expect(page.locator("dialog")).toHaveCount(0);

  const expired = await ask(page);
  await page.clock.fastForward("02:01");
  expect(await expired.result).toMatchObject({ code: "cancelled" });

  await ask(page);
  await page.goto("/cart");
  await expect(page.getByRole("link", { name: "Cart, 1 item" })).toBeVisible();
  expect(await countOrders()).toBe(before);
});

test("a changed cart or price voids the approval, and the person is asked again @once", async ({ page }) => {
  await openCheckout(page, "Enamel Camp Mug");
  const before = await countOrders();
  const changes = [
    { total: "$42.40", make: () => act(page.request, "addToCart", { product: "Enamel Camp Mug" }) },
    { total: "$50.88", make: () => setPrice("enamel-camp-mug-one-size", 20) },
  ];
  const call = await ask(page);
  for (const { total, make } of changes) {
    await make();
    await dialogButton(page, "approve").click();
    await expect(dialogButton(page, "approve")).toHaveText(`Order for ${total}`);
    await expect(page.getByRole("dialog")).toContainText("lapsed");
    expect(await page.locator("main").textContent()).toContain(total);
    expect(await countOrders()).toBe(before);
  }
  await dialogButton(page, "approve").click();
  expect(await call.result).toMatchObject({ ok: true, total: 50.88 });
  expect(await countOrders()).toBe(before + 1);
  await setPrice("enamel-camp-mug-one-size", 16);
});

test("concurrent and repeated calls make one order @once", async ({ page, agent, context }) => {
  await openCheckout(page);
  const tab = await context.newPage();
  await tab.goto("/checkout");
  const before = await countOrders();
  const { token } = await act(page.request, "quoteOrder", {});

  // The third is a client's second try, which joins the question that is open.
  const calls = [await ask(page), await ask(tab), await agent.start("place_order")];
  const [direct] = await Promise.all([
    act(page.request, "placeOrder", token),
    ...[page, tab].map((one) => dialogButton(one, "approve").dispatchEvent("click")),
  ]);
  const number = direct.done.order;
  for (const call of calls) expect(await call.result).toMatchObject({ ok: true, order: number });
  expect(await act(page.request, "placeOrder", token)).toMatchObject({
    done: { alreadyPlaced: true, order: number },
  });
  expect(await countOrders()).toBe(before + 1);
});

test("five buyers for the last unit make one order and four conflicts @once", async ({
  browser,
  problems,
}) => {
  const buyers = await Promise.all(
    Array.from({ length: 5 }, async () => {
      const context = await browser.newContext();
      problems.watch(context);
      const page = await context.newPage();
      await openCheckout(page, "Heritage Lugged Frameset");
      return { page, call: await ask(page) };
    }),
  );
  const before = await countOrders();
  await Promise.all(buyers.map(({ page }) => dialogButton(page, "approve").dispatchEvent("click")));

  const replies = await Promise.all(buyers.map(({ call }) => call.result));
  const soldOut = {
    ok: false,
    isError: true,
    code: "conflict",
    error: expect.stringContaining("Frameset (56 cm) has just sold out"),
  };
  expect(replies.filter((reply) => !reply?.ok)).toEqual([soldOut, soldOut, soldOut, soldOut]);
  expect(await countOrders()).toBe(before + 1);
  await Promise.all(buyers.map(({ page }) => page.context().close()));
});

test("after a lost reply, a retry reports the order without asking again @once", async ({
  page,
  agent,
  problems,
}) => {
  problems.allow(/ERR_CONNECTION_RESET/);
  await openCheckout(page);
  const before = await countOrders();

  const lost = await ask(page);
  await loseCommitReplies(page);
  await dialogButton(page, "approve").click();
  expect(await lost.result).toMatchObject({
    code: "unavailable",
    error: expect.stringContaining("may or may not be done"),
  });

  const retried = await agent.call("place_order");
  expect(retried).toMatchObject({
    ok: true,
    alreadyPlaced: true,
    note: expect.stringContaining("Nothing new"),
  });
  expect(await storedOrder(retried!.order)).toMatchObject({ items: ["1 brass-bell-one-size"] });
  expect(await countOrders()).toBe(before + 1);
});
