import { test } from "@webmcp-reference/site-checks";
import { dialogButton, expect } from "@webmcp-reference/testing";
import { act, buy, fillCheckout, signUp } from "./actions.ts";
import { holdAt, intercept, ledger, ledgerOf, sql, storedOrder } from "./medusa.ts";

const FAIL = "raise exception 'The provider is down'";

test("no page thanks the buyer for an order that is not paid yet @once", async ({ request }) => {
  await signUp(request);
  await fillCheckout(request);
  const { token } = await act(request, "quoteOrder", {});
  let placing;
  {
    await using hold = await holdAt({ event: "insert", table: "payment" });
    placing = act(request, "placeOrder", token);
    await hold.reached();
    const [{ number }] = await sql(`select max(display_id) as number from "order"`);
    expect((await request.get(`/orders/${number}`)).status()).toBe(404);
    expect(await act(request, "getOrderHistory", {})).toMatchObject({ orders: [] });
    expect(await act(request, "viewCart")).toMatchObject({ cart: { lines: [{ quantity: 1 }] } });
  }
  const { done } = await placing;
  expect(await (await request.get(`/orders/${done.order}`)).text()).toContain("Thank you for your order");
});

test("an order that Medusa can neither pay for nor take back is undone before the next try @once", async ({
  request,
}) => {
  const sku = "hex-key-set-one-size";
  const { orders } = await ledger(sku);
  await fillCheckout(request, "Hex Key Set");
  const { token } = await act(request, "quoteOrder", {});
  {
    await using _broken = await intercept({ event: "insert", table: "payment" }, FAIL);
    await sql(
      "create trigger intercept before update or delete on reservation_item for each row execute function intercept()",
    );
    expect(await act(request, "placeOrder", token)).toMatchObject({ code: "unavailable" });
    expect(await ledger(sku)).toMatchObject({ reserved: orders + 1, paid: orders });
  }
  expect(await act(request, "quoteOrder", {})).toHaveProperty("token");
  expect(await ledger(sku)).toEqual(ledgerOf(orders));
  expect(await act(request, "placeOrder", token)).toMatchObject({ done: { alreadyPlaced: false } });
  expect(await ledger(sku)).toEqual(ledgerOf(orders + 1));
});

test("a refund that fails is not reported, and leaves the order as it was @once", async ({ page, agent }) => {
  const sku = "wet-weather-chain-lube-one-size";
  await signUp(page.request);
  const { number, total } = await buy(page.request, "Wet Weather Chain Lube");
  const before = await ledger(sku);
  await page.goto("/");
  const cancel = async () => {
    const call = await agent.start("cancel_order", { order: number });
    await dialogButton(page, "approve").click();
    return call.result;
  };
  const refused = {
    ok: false,
    isError: true,
    code: "unavailable",
    error: expect.stringContaining("could not be refunded"),
  };
  {
    await using _broken = await intercept({ event: "update", table: "payment" }, FAIL);
    expect(await cancel()).toEqual(refused);
    expect(await storedOrder(number)).toMatchObject({ status: "pending" });
    expect(await ledger(sku)).toEqual(before);

    // Canceled some other way, with its payment still held.
    await sql(`update "order" set status = 'canceled' where display_id = $1`, number);
    expect(await agent.call("cancel_order", { order: number })).toEqual(refused);
    await sql(`update "order" set status = 'pending' where display_id = $1`, number);
  }
  expect(await cancel()).toMatchObject({ ok: true, refund: total });
  expect(await ledger(sku)).toMatchObject({ reserved: before.reserved - 1, paid: before.paid - 1 });
});
