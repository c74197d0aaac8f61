import {
  SiteAgent,
  loseCommitReplies,
  siteEnv,
  siteLog,
  startRelay,
  startSite,
} from "@webmcp-reference/site-checks";
import { dialogButton, expect } from "@webmcp-reference/testing";
import { approved, at, FIRST_FREE, NINE, test } from "./fixtures.ts";
import { Visitor } from "./visitor.ts";

test("a retry after a lost reply names the booking and makes no second, after a reload too", async ({
  page,
  agent,
  diary,
  problems,
}) => {
  problems.allow(/ERR_CONNECTION_RESET/);
  await page.goto("/");
  for (const [index, between] of [() => undefined, () => page.reload()].entries()) {
    await loseCommitReplies(page);
    expect(await approved(agent, page, "book_appointment", FIRST_FREE)).toMatchObject({
      code: "unavailable",
    });
    const made = await diary.bookings();
    expect(made).toHaveLength(index + 1);

    await between();
    const reference = `LS-${made[index].number}`;
    expect(await agent.call("book_appointment", FIRST_FREE)).toMatchObject({
      alreadyBooked: true,
      booking: { reference },
    });
    await expect(page.getByRole("status")).toContainText(`${reference} is confirmed`);
    expect(await diary.bookings()).toEqual(made);
  }
  expect(await page.evaluate(() => JSON.stringify(sessionStorage))).not.toContain(NINE.email);
});

test("one lost reply is made good within the same call @once", async ({ page, agent, diary, problems }) => {
  problems.allow(/ERR_CONNECTION_RESET/);
  await page.goto("/");
  await loseCommitReplies(page, 1);
  expect(await approved(agent, page, "book_appointment", FIRST_FREE)).toMatchObject({ ok: true });
  expect(await diary.bookings()).toHaveLength(1);
});

test("a cancellation retried after a reload leaves the next booking alone @once", async ({
  page,
  agent,
  diary,
  problems,
}) => {
  problems.allow(/ERR_CONNECTION_RESET/);
  await page.goto("/");
  for (const start of [at("09:00"), at("13:00")])
    await approved(agent, page, "book_appointment", { ...NINE, start });
  await loseCommitReplies(page);
  const next = { booking: "my next booking" };
  expect(await approved(agent, page, "cancel_booking", next)).toMatchObject({ code: "unavailable" });
  await page.reload();
  expect(await agent.call("cancel_booking", next)).toMatchObject({ booking: { status: "cancelled" } });
  expect(await diary.bookings()).toMatchObject([{ status: "cancelled" }, { status: "confirmed" }]);
});

test("the dialog names a like booking to its holder, who may still want two @once", async ({
  page,
  agent,
  context,
  browser,
  diary,
}) => {
  await page.goto("/");
  const { booking } = await approved(agent, page, "book_appointment", FIRST_FREE);

  await using stranger = await browser.newPage();
  await stranger.goto("/");
  await new SiteAgent(stranger).start("book_appointment", FIRST_FREE);
  await expect(dialogButton(stranger, "approve")).toBeVisible();
  await expect(stranger.locator("dialog")).not.toContainText(booking.reference);

  const tab = await context.newPage();
  await tab.goto("/");
  const { asked } = await approved(new SiteAgent(tab), tab, "book_appointment", FIRST_FREE);
  expect(asked).toMatch(new RegExp(`Book another appointment[^]*${booking.reference}`, "i"));
  expect(await diary.bookings()).toHaveLength(2);
});

test("a failed query is logged without a name, an address or a key @once", async ({ diary }) => {
  const ada = new Visitor();
  const { token } = await ada.call("quoteBooking", NINE);
  await diary.query("alter table bookings add constraint refuses check (is_sample) not valid");
  try {
    expect(await ada.call("placeBooking", token)).toMatchObject({ code: "unavailable" });
    await diary.query("alter table bookings drop constraint refuses; alter table bookings rename to away");
    expect((await ada.fetch(`/claim/${token.key}`)).status).toBe(500);
  } finally {
    await diary.query(
      "alter table if exists away rename to bookings; alter table bookings drop constraint if exists refuses",
    );
  }
  await expect.poll(() => siteLog("booking")).toMatch(/23514[^]*42P01/);
  for (const secret of [NINE.name, NINE.email, token.key]) expect(siteLog("booking")).not.toContain(secret);
});

test("bookings survive a killed server and a lost database @once", async ({ page, agent, problems }) => {
  problems.allow(/status of 500|Server Components render|Minified React error/);
  await using relay = await startRelay(siteEnv("booking", "DATABASE_URL"));
  await using first = await startSite("booking");
  await page.goto(first.url);
  const { booking } = await approved(agent, page, "book_appointment", NINE);
  await first.stop();

  await using second = await startSite("booking", { PORT: String(first.port), DATABASE_URL: relay.url });
  await page.goto(second.url);
  expect(await agent.call("list_my_bookings")).toMatchObject({ bookings: [booking] });

  relay.cut();
  const failed = await page.goto(second.url);
  expect(await failed.text(), "Next's error shell, which has no layout").toContain('<link rel="icon"');
  await expect(page.getByRole("heading", { name: "The diary is out of reach" })).toBeVisible();
  const replies = await agent.sequence(
    { name: "find_slots", input: { service: "Tune-up" } },
    { name: "book_appointment", input: NINE },
    { name: "cancel_booking", input: { booking: "next" } },
  );
  expect(replies.map(({ code }) => code)).toEqual(["unavailable", "unavailable", "unavailable"]);

  relay.mend();
  expect(await agent.call("find_slots", { service: "Tune-up" })).toMatchObject({ ok: true });
  expect(await agent.call("list_my_bookings")).toMatchObject({ bookings: [booking] });
});
