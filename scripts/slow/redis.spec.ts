import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { expect, test } from "@playwright/test";
import { siteUrl, startSite } from "@webmcp-reference/site-checks";
import { act } from "../../apps/shop/e2e/actions.ts";
import { DELIVERY } from "../../apps/shop/e2e/main-journey.ts";
import { countOrders, holdAt, ledger, ledgerOf, storedOrder } from "../../apps/shop/e2e/medusa.ts";
import { startLauncher, suiteStack } from "../testing/launcher-process.ts";

async function startRedis() {
  expect(spawnSync("redis-server", ["--version"]).status, "Install redis-server for this test").toBe(0);
  const port = String(suiteStack().portBase + 7);
  const server = spawn("redis-server", ["--bind", "127.0.0.1", "--port", port, "--save", ""]);
  await once(server.stdout, "data");
  const exited = once(server, "exit");
  return {
    REDIS_URL: `redis://127.0.0.1:${port}`,
    async [Symbol.asyncDispose]() {
      server.kill();
      await exited;
    },
  };
}

/** Starts the launcher's shop and a second one on the same Redis. Gives the second's servers. */
async function startTwoShops(running) {
  const { REDIS_URL } = running.use(await startRedis());
  running.use(await startLauncher(suiteStack({ REDIS_URL }), ["--fresh", "shop"]));
  const medusa = running.use(await startSite("medusa", { REDIS_URL }));
  const shop = running.use(
    await startSite("shop", { MEDUSA_BACKEND_URL: `http://127.0.0.1:${medusa.port}` }),
  );
  return { medusa, shop };
}

test("two Medusa processes that share Redis make one cart and one order", async ({ request }) => {
  await using running = new AsyncDisposableStack();
  const { shop } = await startTwoShops(running);
  const shops = [siteUrl("shop"), shop.url];
  const onBoth = (times, name, input) =>
    Promise.all(Array.from({ length: times }, (_, turn) => act(request, name, input, shops[turn % 2])));

  await request.get(shops[0]);
  const adds = await onBoth(10, "addToCart", { product: "Brass Bell" });
  expect(adds.filter(({ ok }) => !ok)).toEqual([]);
  await onBoth(1, "setDelivery", DELIVERY);
  const [{ token }] = await onBoth(1, "quoteOrder", {});

  const before = await countOrders();
  const placed = await onBoth(4, "placeOrder", token);
  expect(new Set(placed.map(({ done }) => done.order)).size).toBe(1);
  expect(await countOrders()).toBe(before + 1);
  expect(await storedOrder(placed[0].done.order)).toMatchObject({ items: ["10 brass-bell-one-size"] });
});

test("when one of the two dies under an order, the other undoes it", async ({ request }) => {
  await using running = new AsyncDisposableStack();
  const { medusa, shop } = await startTwoShops(running);
  const stock = () => ledger("heritage-lugged-frameset-56-cm");

  await request.get(shop.url);
  await act(request, "addToCart", { product: "Heritage Lugged Frameset" }, shop.url);
  await act(request, "setDelivery", DELIVERY, shop.url);
  const { token } = await act(request, "quoteOrder", {}, shop.url);
  {
    await using hold = await holdAt({ event: "insert", table: "payment" });
    const reply = act(request, "placeOrder", token, shop.url);
    await hold.reached();
    await medusa.stop();
    expect(await reply).toMatchObject({ code: "unavailable" });
  }
  expect(await stock()).toMatchObject({ orders: 1, paid: 0 });
  await expect.poll(stock, { timeout: 150_000 }).toEqual(ledgerOf(0));

  // The wait may have outlasted the token.
  const retry = async () => {
    const quote = await act(request, "quoteOrder", {}, siteUrl("shop"));
    return quote.token ? act(request, "placeOrder", quote.token, siteUrl("shop")) : quote;
  };
  await expect.poll(retry, { timeout: 150_000 }).toHaveProperty("done");
  expect(await stock()).toEqual(ledgerOf(1));
});
