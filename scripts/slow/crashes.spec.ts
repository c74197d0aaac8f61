import { execFileSync } from "node:child_process";
import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, request, test } from "@playwright/test";
import { siteUrl } from "@webmcp-reference/site-checks";
import { Visitor } from "../../apps/booking/e2e/visitor.ts";
import { newRequest } from "../../apps/forms/e2e/desk.ts";
import { newVisitor, post } from "../../apps/forms/e2e/direct-calls.ts";
import { buy } from "../../apps/shop/e2e/actions.ts";
import { countOrders, storedOrder } from "../../apps/shop/e2e/medusa.ts";
import { query } from "../launcher/databases.ts";
import { runLauncher, startLauncher, suiteStack } from "../testing/launcher-process.ts";

const stack = suiteStack();
const SITES = ["shop", "booking", "forms"];
const SEEDED_ORDERS = 4;

const newShopper = () => request.newContext({ baseURL: siteUrl("shop") });

function seedProcessOf(launcher) {
  const rows = execFileSync("ps", ["-o", "pid=,args=", "-p", launcher.descendants().join(",")], {
    encoding: "utf8",
  });
  return parseInt(rows.split("\n").find((row) => row.includes("scripts/seed.js")));
}

/** Each makes one purchase, booking or request as a new visitor, and gives its number if it was confirmed. */
const ERRANDS = {
  async orders() {
    await using shopper = await newShopper();
    return (await buy(shopper))?.number;
  },
  async bookings() {
    const { name, email } = newRequest();
    const booked = await new Visitor().book({ service: "Tune-up", start: "first available", name, email });
    return booked.booking?.reference;
  },
  tickets: async () => (await post("createSupportRequest", newRequest(), { cookie: newVisitor() })).reference,
};

for (const victim of ["launcher", "medusa", "postgres"]) {
  test(`killing ${victim} during the first seed spoils nothing`, async () => {
    rmSync(stack.dataDir, { recursive: true, force: true });
    const first = runLauncher(stack, ["shop"]);
    await first.printed(/… Seeding medusa/);
    const password = readFileSync(join(stack.dataDir, "postgres.secret"), "utf8");
    const seeding = `postgres://postgres:${password}@127.0.0.1:${stack.portBase + 6}/webmcp_medusa_seed`;
    await expect
      .poll(async () => (await query(seeding, "select from region")).length, {
        timeout: 120_000,
        intervals: [50],
      })
      .toBe(1);
    const pids = { launcher: first.pid, medusa: seedProcessOf(first), postgres: first.pidOf("postgres") };
    process.kill(pids[victim], "SIGKILL");
    await first.exitCode;
    expect(first.output()).not.toContain("Ready in");

    await using _second = await startLauncher(stack, ["shop"]);
    expect(await countOrders()).toBe(SEEDED_ORDERS);
    expect(await ERRANDS.orders()).toBe(SEEDED_ORDERS + 1);
  });

  test(`killing ${victim} during orders loses nothing that was confirmed`, async () => {
    const confirmed = { orders: [], bookings: [], tickets: [] };
    {
      await using launcher = await startLauncher(stack, SITES);
      let isBusy = true;
      const visitors = ["orders", "orders", "orders", "bookings", "tickets"].map(async (kind) => {
        while (isBusy) {
          const number = await ERRANDS[kind]().catch(() => undefined);
          if (number) confirmed[kind].push(number);
          await sleep(200);
        }
      });
      const fewest = () => Math.min(...Object.values(confirmed).map(({ length }) => length));
      await expect.poll(fewest, { timeout: 120_000, intervals: [20] }).toBeGreaterThanOrEqual(4);
      process.kill(victim === "launcher" ? launcher.pid : launcher.pidOf(victim), "SIGKILL");
      isBusy = false;
      await Promise.all(visitors);
    }

    await using launcher = await startLauncher(stack, SITES);
    for (const number of confirmed.orders) {
      expect(await storedOrder(number)).toMatchObject({
        items: ["1 brass-bell-one-size"],
        paid: expect.any(Number),
      });
    }
    const stored = async (site, sql) =>
      (await query(launcher.databaseUrl(site), sql)).map(({ reference }) => reference);
    expect(await stored("booking", "select 'LS-' || number as reference from bookings")).toEqual(
      expect.arrayContaining(confirmed.bookings),
    );
    expect(await stored("forms", "select reference from tickets")).toEqual(
      expect.arrayContaining(confirmed.tickets),
    );
    for (const [kind, errand] of Object.entries(ERRANDS)) expect(await errand(), kind).toBeDefined();
  });
}
