// Uses the sites as they were at format version 1, then starts today's on the same data and cookies:
// first on the installed PostgreSQL that stored it, then on conda-forge's build of that version.
import { rmSync } from "node:fs";
import { SiteAgent, siteUrl, test } from "@webmcp-reference/site-checks";
import { dialogButton, expect } from "@webmcp-reference/testing";
import { approved as approvedBooking, NINE, quietDay } from "../../apps/booking/e2e/fixtures.ts";
import {
  approved,
  DEMO,
  newRequest,
  picture,
  reviewButton,
  signIn,
  TO_REVIEW,
} from "../../apps/forms/e2e/desk.ts";
import { DELIVERY } from "../../apps/shop/e2e/main-journey.ts";
import { holdAt, ledger, ledgerOf, storedOrder } from "../../apps/shop/e2e/medusa.ts";
import { query } from "../launcher/databases.ts";
import { startLauncher, suiteStack } from "../testing/launcher-process.ts";
import { checkOutRelease } from "../testing/release.ts";

const SITES = ["shop", "booking", "forms"];
const FRAMESET = "heritage-lugged-frameset-56-cm";

async function visit(page, site, path = "") {
  await page.goto(siteUrl(site) + path);
  return new SiteAgent(page);
}

async function becomeRobin(page) {
  await visit(page, "shop", "/sign-in");
  await page.getByRole("button", { name: "Use the demo account" }).click();
  await page.waitForURL("**/orders");
}

async function order(page, product) {
  const agent = await visit(page, "shop");
  await agent.sequence(
    { name: "add_to_cart", input: { product } },
    { name: "start_checkout" },
    { name: "set_delivery", input: DELIVERY },
  );
  const call = await agent.start("place_order");
  await dialogButton(page, "approve").click();
  return call.result;
}

const numbersIn = async (page) =>
  (await (await visit(page, "shop")).call("get_order_history")).orders.map(({ order }) => order);

async function claimWithPhoto(page) {
  const desk = await visit(page, "forms");
  await desk.sequence({ name: "open_page", input: { page: "warranty" } }, ...TO_REVIEW);
  const { name, email } = newRequest();
  const call = await desk.start("submit_warranty_claim", { name, email, firstOwner: true });
  const photo = await picture(page, 400);
  await page.getByLabel("Photo").setInputFiles(photo);
  await reviewButton(page, "approve").click();
  return { reference: (await call.result).reference, email, photo: photo.buffer };
}

/** The guest's order, booking and ticket with its photo, as the sites show them and as the database holds them. */
async function expectGuestsThings(guest, stranger, stored) {
  await visit(guest, "shop", `/orders/${stored.guests}`);
  await expect(guest.getByRole("main")).toContainText("Hex Key Set");
  expect(await storedOrder(stored.guests)).toEqual(stored.guestsRow);
  expect(await (await visit(guest, "booking")).call("list_my_bookings")).toMatchObject({
    bookings: [stored.booking],
  });
  const { reference, email } = stored.claim;
  const photo = `${siteUrl("forms")}/tickets/${reference}/photo`;
  expect(await (await guest.request.get(photo)).body()).toEqual(stored.claim.photo);
  expect((await stranger.request.get(photo)).status()).toBe(404);
  await (await visit(guest, "forms")).call("check_ticket_status", { reference, email });
  await expect(guest.getByRole("article")).toContainText("A weld has cracked.");
}

const buildOf = async (launcher) =>
  (await query(launcher.databaseUrl("forms"), "select version()"))[0].version;

test("what version 1 stored opens whole, and only for its owner", async ({ browser }) => {
  const [robin, guest, unlucky] = await Promise.all([1, 2, 3].map(() => browser.newPage()));
  const request = newRequest();
  const daysOff = (launcher, where = "true") =>
    query(
      launcher.databaseUrl("booking"),
      `select staff_id, day::text from days_off where ${where} order by 1, 2`,
    );
  const operators = { staff_id: "jun", day: quietDay.toString() };
  const stored = {};

  using release = checkOutRelease();
  rmSync(suiteStack().dataDir, { recursive: true, force: true });
  {
    await using old = await startLauncher(suiteStack(), ["start", ...SITES], release.bootstrap);
    await becomeRobin(robin);
    stored.robins = (await order(robin, "Brass Bell")).order;
    stored.guests = (await order(guest, "Hex Key Set")).order;
    stored.guestsRow = await storedOrder(stored.guests);
    expect(stored.guestsRow).toMatchObject({ items: ["1 hex-key-set-one-size"], paid: expect.any(Number) });
    await new SiteAgent(guest).call("add_to_cart", { product: "Enamel Camp Mug" });

    stored.booking = (
      await approvedBooking(await visit(guest, "booking"), guest, "book_appointment", NINE)
    ).booking;
    await query(old.databaseUrl("booking"), "insert into days_off values ($1, $2)", Object.values(operators));
    stored.daysOff = await daysOff(old);

    const desk = await visit(guest, "forms");
    await desk.call("check_ticket_status", DEMO);
    await approved(guest, desk, "reply_to_ticket", { message: "Call me on 555-0100." });
    stored.ticket = (await approved(guest, desk, "create_support_request", request)).reference;
    stored.claim = await claimWithPhoto(guest);
    stored.build = await buildOf(old);
    await signIn(robin, { site: siteUrl("forms") });

    await using hold = await holdAt({ event: "insert", table: "payment" });
    const unpaid = order(unlucky, "Heritage Lugged Frameset");
    await hold.reached();
    process.kill(old.pidOf("medusa"), "SIGKILL");
    expect(await unpaid).toMatchObject({ code: "unavailable" });
    expect(await ledger(FRAMESET)).toMatchObject({ orders: 1, paid: 0 });
  }

  {
    await using launcher = await startLauncher(suiteStack(), SITES);
    expect(await ledger(FRAMESET)).toEqual(ledgerOf(0));
    expect(await (await visit(unlucky, "shop")).call("view_cart")).toMatchObject({
      items: [{ quantity: 1 }],
    });

    const cart = await (await visit(guest, "shop", `/orders/${stored.guests}`)).call("view_cart");
    expect(cart).toMatchObject({ items: [{ product: "Enamel Camp Mug" }] });
    await expectGuestsThings(guest, unlucky, stored);
    await becomeRobin(robin);
    expect(await numbersIn(robin)).toEqual([stored.robins, 4, 3, 2, 1]);
    await becomeRobin(unlucky);
    expect(await numbersIn(unlucky)).toEqual([4, 3, 2, 1]);

    expect(await daysOff(launcher)).toEqual(stored.daysOff);
    expect(await daysOff(launcher, "not is_sample")).toEqual([operators]);

    const desk = await visit(guest, "forms");
    await desk.call("check_ticket_status", { reference: stored.ticket, email: request.email });
    await expect(guest.getByRole("article")).toContainText(request.message);
    await signIn(robin, { site: siteUrl("forms") });
    const [list, sample] = await new SiteAgent(robin).sequence(
      { name: "list_tickets", input: { status: "all" } },
      { name: "open_ticket", input: { reference: DEMO.reference } },
    );
    expect([list.total, sample.messages.length]).toEqual([6, 2]);
  }

  const settings = { DESK_STAFF_PASSWORD: "our own", WEBMCP_POSTGRES: "conda-forge" };
  await using moved = await startLauncher(suiteStack(settings), SITES);
  expect(stored.build).not.toContain("conda");
  expect(await buildOf(moved)).toContain("conda");
  await expectGuestsThings(guest, unlucky, stored);
  await signIn(robin, { site: siteUrl("forms"), password: "our own" });
  for (const [reference, text] of [
    [DEMO.reference, "555-0100"],
    [stored.ticket, request.message],
  ]) {
    await new SiteAgent(robin).call("open_ticket", { reference });
    await expect(robin.getByRole("article")).toContainText(text);
  }
});
