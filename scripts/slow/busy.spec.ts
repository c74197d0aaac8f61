import { availableParallelism } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { Worker } from "node:worker_threads";
import { expect, request, test } from "@playwright/test";
import { siteUrl } from "@webmcp-reference/site-checks";
import { act } from "../../apps/shop/e2e/actions.ts";
import { DELIVERY } from "../../apps/shop/e2e/main-journey.ts";
import { ledger, ledgerOf, sql } from "../../apps/shop/e2e/medusa.ts";
import { storedQuantities } from "../../apps/shop/e2e/stored-cart.ts";
import { startLauncher, suiteStack } from "../testing/launcher-process.ts";

const VISITORS = 30;
const SKU = "brass-bell-one-size";

/** A write gets nine seconds and not thirty, so that a fast machine is overloaded too. */
const IMPATIENT = { MEDUSA_TIMEOUT_MS: "3000" };

/**
 * Calls until it succeeds, as an agent does. `isStored` looks in the tables. A refusal says that nothing changed,
 * so it is checked there, unless an earlier try got no answer and may yet be saved.
 */
async function persist(told, call, isStored) {
  for (let isInDoubt = false; ; await sleep(2000)) {
    const reply = await call();
    told.push(reply.code ?? "ok");
    if (reply.ok) {
      expect(await isStored(), "it was told that this is saved").toBe(true);
      return reply;
    }
    expect(["rate_limited", "unavailable"], reply.error).toContain(reply.code);
    isInDoubt ||= reply.code === "unavailable";
    if (!isInDoubt) expect(await isStored(), "it was told that nothing changed").toBe(false);
  }
}

async function shop(client, email, told) {
  const exists = async (query) => (await sql(query, email)).length > 0;
  await persist(
    told,
    () => act(client, "addToCart", { product: "Brass Bell" }),
    async () => (await storedQuantities(client)).length > 0,
  );
  await persist(
    told,
    () => act(client, "setDelivery", { ...DELIVERY, email }),
    () => exists("select from cart where email = $1"),
  );
  const { done } = await persist(
    told,
    async () => {
      const quote = await act(client, "quoteOrder", {});
      return quote.token ? act(client, "placeOrder", quote.token) : quote;
    },
    () => exists(`select from "order" where email = $1`),
  );
  return { email, number: done.order, quantity: 1 };
}

test("with every core kept busy, what each of thirty visitors is told matches the database", async () => {
  await using running = new AsyncDisposableStack();
  running.use(await startLauncher(suiteStack(IMPATIENT), ["--fresh", "shop"]));
  const before = await ledger(SKU);
  const room = [];
  for (let seat = 10; seat < 10 + VISITORS; seat++) {
    const client = running.use(await request.newContext({ baseURL: siteUrl("shop") }));
    await client.get("/");
    room.push({ client, email: `seat${seat}@example.com` });
  }

  for (let count = 0; count < availableParallelism(); count++) {
    const busy = new Worker("for (;;);", { eval: true });
    running.defer(async () => {
      await busy.terminate();
    });
  }
  const told = [];
  const orders = await Promise.all(room.map(({ client, email }) => shop(client, email, told)));
  console.log(
    Object.entries(Object.groupBy(told, String))
      .map(([code, { length }]) => `${length} ${code}`)
      .join(", "),
  );

  expect(told, "the shop was overloaded").toContain("rate_limited");
  expect(
    await sql(`select email, display_id as number, quantity::int from "order" o
      join order_item on order_id = o.id where email like 'seat%' order by email`),
  ).toEqual(orders);
  expect(await ledger(SKU)).toEqual(ledgerOf(before.orders + VISITORS));
});
