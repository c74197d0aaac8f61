import { siteEnv } from "@webmcp-reference/site-checks";
import { expect } from "@webmcp-reference/testing";
import { connect } from "../src/db/client.ts";
import { samplesFrom } from "../src/db/samples.ts";
import { fill } from "../src/db/fill.ts";
import { test, today, ZONE } from "./fixtures.ts";

test("starting again weeks later renews the samples around visitors' bookings @once", async ({ diary }) => {
  const later = today().add({ weeks: 9 });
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
    await fill(db, later);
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
    await fill(db, today());
    await db.$client.end();
  }
});

test("starting again keeps the operator's days off and shifts as they are @once", async ({ diary }) => {
  const started = today();
  const { staffId, from } = samplesFrom(started).jobs.at(-1);
  const day = new Date(from).toLocaleDateString("en-CA", { timeZone: ZONE });
  const onThatDay = `staff_id = $1 and (starts_at at time zone '${ZONE}')::date = $2`;
  await diary.query("insert into days_off (staff_id, day) values ($1, $2)", [staffId, day]);
  await diary.query(
    "create temporary table removed as select * from shifts where staff_id = 'jun' and weekday = 7",
  );
  await diary.query("delete from shifts where staff_id = 'jun' and weekday = 7");
  const workshop = () =>
    diary.query(
      "select staff_id, day::text from days_off union select staff_id, weekday::text from shifts order by 1, 2",
    );
  const before = await workshop();

  const db = connect(siteEnv("booking", "DATABASE_URL"));
  try {
    await fill(db, started);
    expect(await workshop()).toEqual(before);
    expect(await diary.query(`select from bookings where ${onThatDay}`, [staffId, day])).toEqual([]);

    // A visitor's booking on that day is for the operator to sort out.
    await diary.query(
      `insert into bookings (service_id, staff_id, starts_at, ends_at, name, email, price_cents)
       values ('tune-up', $1, $2, $2::timestamptz + '1 hour', 'x', 'x', 0)`,
      [staffId, new Date(from)],
    );
    await fill(db, started);
    expect(await workshop()).toEqual(before);
  } finally {
    await diary.query("delete from days_off where staff_id = $1 and day = $2", [staffId, day]);
    await diary.query("insert into shifts select * from removed on conflict do nothing");
    await db.$client.end();
  }
});
