import { join } from "node:path";
import { expect, request, test } from "@playwright/test";
import { builtActions, siteEnv, siteUrl } from "@webmcp-reference/site-checks";
import { act } from "../../apps/shop/e2e/actions.ts";
import { DELIVERY } from "../../apps/shop/e2e/main-journey.ts";
import { query } from "../launcher/databases.ts";
import { startLauncher } from "../testing/launcher-process.ts";
import { checkOutRelease } from "../testing/release.ts";
import { median, millisecondsOf, record } from "./figures.ts";

const VISITORS = 30;
const ROUNDS = 3;
const STEPS = ["add", "set delivery", "order"];

/**
 * Gives the milliseconds of each step, up to the first that fails. Everyone buys the same thing, as a room
 * that follows a talk does, and so they also queue for its stock.
 */
async function buy(shop, client, email) {
  const call = (name, input) => act(client, name, input, shop.url, shop.actions);
  const times = [];
  for (const step of [
    () => call("addToCart", { product: "Brass Bell" }),
    () => call("setDelivery", { ...DELIVERY, email }),
    async () => call("placeOrder", shop.approvalIn(await call("quoteOrder", {}))),
  ]) {
    const started = performance.now();
    if (!(await step()).ok) break;
    times.push(performance.now() - started);
  }
  return times;
}

async function fillRoom(shop, size) {
  await using clients = new AsyncDisposableStack();
  const room = [];
  for (let seat = 0; seat < size; seat++) {
    const client = clients.use(await request.newContext());
    await client.get(`${shop.url}/cart`);
    room.push({ client, email: `${crypto.randomUUID()}@example.com` });
  }
  let purchases;
  const milliseconds = await millisecondsOf(async () => {
    purchases = await Promise.all(room.map(({ client, email }) => buy(shop, client, email)));
  });
  const orders = await query(
    shop.database,
    `select from "order" where email = any($1) and deleted_at is null`,
    [room.map(({ email }) => email)],
  );
  const served = purchases.filter((times) => times.length === STEPS.length);
  return { milliseconds, served, stored: orders.length };
}

test("a room of thirty shops at once, against the last release", async () => {
  test.setTimeout(1_500_000);
  using release = checkOutRelease();
  // The release would give up on some writes after 30 s, and so seem to finish sooner than it does.
  const stack = {
    portBase: 4330,
    dataDir: join(release.root, ".data/bench"),
    env: { MEDUSA_TIMEOUT_MS: "60000" },
  };
  await using launcher = await startLauncher(stack, ["start", "--fresh", "shop"], release.bootstrap);

  const now = {
    url: siteUrl("shop"),
    database: siteEnv("medusa", "DATABASE_URL"),
    actions: builtActions("shop"),
    approvalIn: ({ token }) => token,
    rounds: [],
  };
  const released = {
    url: `http://localhost:${stack.portBase + 1}`,
    database: launcher.databaseUrl("medusa"),
    actions: builtActions("shop", release.root),
    approvalIn: ({ approval }) => ({ approval }),
    rounds: [],
  };
  for (const shop of [now, released]) {
    const warmUp = await fillRoom(shop, 5);
    expect(warmUp.stored).toBe(5);
  }
  for (let round = 0; round < ROUNDS; round++) {
    for (const shop of [now, released]) shop.rounds.push(await fillRoom(shop, VISITORS));
  }
  for (const { served, stored } of now.rounds) expect([served.length, stored]).toEqual([VISITORS, VISITORS]);

  const seconds = (millisecondsIn) => {
    const [measured, baseline] = [now, released].map(
      ({ rounds }) => median(rounds.flatMap(millisecondsIn)) / 1000,
    );
    return { unit: "s", measured, baseline };
  };
  record({ name: "30 visitors buy at once", ...seconds(({ milliseconds }) => milliseconds), atMost: 0.5 });
  for (const [index, step] of STEPS.entries()) {
    record({
      name: `a visitor's wait to ${step}`,
      ...seconds(({ served }) => served.map((times) => times[index])),
    });
  }
});
