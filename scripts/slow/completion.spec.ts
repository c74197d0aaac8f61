// Kills Medusa at each write of placing and of canceling an order.
import { setTimeout as sleep } from "node:timers/promises";
import { expect, request, test } from "@playwright/test";
import { siteUrl } from "@webmcp-reference/site-checks";
import { act, buy, fillCheckout, signUp } from "../../apps/shop/e2e/actions.ts";
import { holdAt, ledger, ledgerOf, sql } from "../../apps/shop/e2e/medusa.ts";
import { startLauncher, suiteStack } from "../testing/launcher-process.ts";

/** The seed has one of these. */
const [LAST_UNIT, SKU] = ["Heritage Lugged Frameset", "heritage-lugged-frameset-56-cm"];

const newShopper = () => request.newContext({ baseURL: siteUrl("shop") });

async function killAt(launcher, write, start) {
  {
    await using hold = await holdAt(write);
    const reply = start();
    await hold.reached();
    // The steps that run beside the held one get to finish.
    await sleep(500);
    process.kill(launcher.pidOf("medusa"), "SIGKILL");
    expect(await reply).toMatchObject({ code: "unavailable" });
  }
  await launcher.printed(/✓ Restarting medusa/);
}

const COMPLETION = {
  "starts the payment": { event: "insert", table: "payment_session" },
  "stores the order": { event: "insert", table: "order" },
  "links the order to its cart": { event: "insert", table: "order_cart" },
  "links the order to its payment": { event: "insert", table: "order_payment_collection" },
  "closes the cart": { event: "update", table: "cart", when: "new.completed_at is not null" },
  "reserves the stock": { event: "insert", table: "reservation_item" },
  "authorises the payment": { event: "insert", table: "payment" },
  "records the authorisation": {
    event: "update",
    table: "payment_collection",
    when: "new.status = 'authorized'",
  },
  "notes that it is done": { event: "delete", table: "unfinished_work", placed: 1 },
};

for (const [step, { placed = 0, ...write }] of Object.entries(COMPLETION)) {
  test(`killed as it ${step}, Medusa leaves one whole order or none, and sells the last unit once`, async () => {
    await using launcher = await startLauncher(suiteStack(), ["--fresh", "shop"]);
    await using first = await newShopper();
    await using second = await newShopper();
    const approvals = [];
    for (const buyer of [first, second]) {
      await fillCheckout(buyer, LAST_UNIT);
      approvals.push((await act(buyer, "quoteOrder", {})).token);
    }

    await killAt(launcher, write, () => act(first, "placeOrder", approvals[0]));
    expect(await ledger(SKU), "before any retry").toEqual(ledgerOf(placed));
    expect((await first.get("/orders/5")).status()).toBe(placed ? 200 : 404);

    expect(await act(first, "placeOrder", approvals[0])).toMatchObject({
      done: { alreadyPlaced: placed === 1 },
    });
    expect(await act(second, "placeOrder", approvals[1])).toMatchObject({ code: "conflict" });
    expect(await ledger(SKU)).toEqual(ledgerOf(1));
  });
}

const CANCELLATION = {
  "releases the payment": { event: "update", table: "payment" },
  "frees the stock": { event: "update", table: "reservation_item" },
  "marks the order": { event: "update", table: "order", when: "new.status = 'canceled'" },
};

for (const [step, write] of Object.entries(CANCELLATION)) {
  test(`killed as it ${step} for a cancellation, Medusa finishes it`, async () => {
    await using launcher = await startLauncher(suiteStack(), ["--fresh", "shop"]);
    await using buyer = await newShopper();
    await signUp(buyer);
    const { number: order, total } = await buy(buyer, LAST_UNIT);
    const { token } = await act(buyer, "quoteCancellation", { order });

    await killAt(launcher, write, () => act(buyer, "cancelOrder", token));
    expect(await ledger(SKU), "before any retry").toEqual(ledgerOf(0));
    expect(await act(buyer, "cancelOrder", token)).toMatchObject({ done: { refund: total } });
  });
}

test("when PostgreSQL dies under an order, the running Medusa undoes it unasked", async () => {
  await using launcher = await startLauncher(suiteStack(), ["--fresh", "shop"]);
  await using buyer = await newShopper();
  await fillCheckout(buyer, LAST_UNIT);
  const { token } = await act(buyer, "quoteOrder", {});

  const hold = await holdAt(COMPLETION["authorises the payment"]);
  const reply = act(buyer, "placeOrder", token);
  await hold.reached();
  process.kill(launcher.pidOf("postgres"), "SIGQUIT");
  await launcher.printed(/✓ Restarting postgres/);
  await hold[Symbol.asyncDispose]();
  expect(await reply).toMatchObject({ code: "unavailable" });

  await expect.poll(() => sql("select from unfinished_work"), { timeout: 150_000 }).toEqual([]);
  expect(await ledger(SKU)).toEqual(ledgerOf(0));
});
