import { expect, siteEnv, startRelay, startSite } from "@webmcp-reference/site-checks";
import { connect } from "../src/db/client.ts";
import { samplesFrom } from "../src/db/samples.ts";
import { seed } from "../src/db/seed.ts";
import { approved, NINE, quietDay, test, today, ZONE } from "./fixtures.ts";

test("a retry after a lost reply makes no second booking, even of the first available time", async ({
  page,
  agent,
  diary,
  problems,
}) => {
  problems.allow(/ERR_CONNECTION_RESET/);
  await page.goto("/");
  let isLost = false;
  await page.route("/", async (route) => {
    if (isLost || !route.request().postData()?.includes("priceCents")) return route.fallback();
    isLost = true;
    await route.fetch();
    await route.abort("connectionreset");
  });

  const request = { ...NINE, start: `first available ${quietDay.toString()}` };
  expect(await approved(agent, page, "book_appointment", request)).toMatchObject({ code: "unavailable" });
  const made = await diary.bookings();
  expect(made).toHaveLength(1);
  expect(await approved(agent, page, "book_appointment", request)).toMatchObject({
    alreadyBooked: true,
    booking: { reference: `LS-${made[0].number}` },
  });
  expect(await diary.bookings()).toEqual(made);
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

test("starting again weeks later renews the samples around visitors' bookings @once", async ({ diary }) => {
  const later = today.add({ weeks: 9 });
  const {
    jobs,
    daysOff: [dayOff],
  } = samplesFrom(later);
  const noon = `${dayOff.day} 12:00 ${ZONE}`;
  const job = jobs.at(-1);
  await diary.query(
    `insert into bookings (service_id, staff_id, starts_at, ends_at, name, email, price_cents) values
      ('tune-up', $1, $2, $3, 'On a sample', 'x', 0), ('tune-up', $4, $5, $5::timestamptz + '1 hour', 'On a day off', 'x', 0)`,
    [job.staffId, new Date(job.from), new Date(job.until), dayOff.staffId, noon],
  );
  const before = await diary.bookings();

  const db = connect(siteEnv("booking", "DATABASE_URL"));
  try {
    await seed(db, later);
    expect(await diary.bookings()).toEqual(before);
    const [samples] = await diary.query("select count(*)::int, min(starts_at) from bookings where is_sample");
    expect(samples).toEqual({
      count: jobs.length - 1,
      min: new Date(Math.min(...jobs.map(({ from }) => from))),
    });
    expect(
      await diary.query("select from days_off where staff_id = $1 and day = $2", [
        dayOff.staffId,
        dayOff.day,
      ]),
    ).toEqual([]);
  } finally {
    await seed(db, today);
    await db.$client.end();
  }
});
