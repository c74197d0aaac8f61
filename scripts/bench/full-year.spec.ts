import { siteEnv, startSite, test } from "@webmcp-reference/site-checks";
import { expect } from "@webmcp-reference/testing";
import { ADA, at, ZONE } from "../../apps/booking/e2e/fixtures.ts";
import { Visitor } from "../../apps/booking/e2e/visitor.ts";
import { databaseName, databaseUrl, dropDatabase, query } from "../launcher/databases.ts";
import { inTurns, millisecondsOf, record } from "./figures.ts";

const BOOKINGS = 38_000;

// 26 jobs of 20 minutes a day for each of the four mechanics, back to back but for a gap from 3 to 3:40 PM.
const FILL_THE_YEAR = `
  insert into bookings (is_sample, service_id, staff_id, starts_at, ends_at, name, email, price_cents)
  select true, 'flat-repair', id, start, start + '20 minutes', 'x', 'x', 0
  from generate_series(0, 366) day, staff, generate_series(0, 27) job,
    lateral (select ((now() at time zone '${ZONE}')::date + day + time '08:00' + job * interval '20 minutes') at time zone '${ZONE}') _ (start)
  where job not in (21, 22) order by start limit ${BOOKINGS}`;

/** Another booking server, on a copy of the seed that has no bookings but those that `fill` makes. */
async function siteWith(name, fill) {
  const server = siteEnv("booking", "DATABASE_URL");
  const url = databaseUrl(server, name);
  await dropDatabase(server, name);
  await query(server, `create database ${databaseName(name)} template ${databaseName("booking_seed")}`);
  await query(url, `truncate bookings, days_off; ${fill}; analyze`);
  const site = await startSite("booking", { DATABASE_URL: url });
  return {
    visitor: new Visitor(site.url),
    count: (await query(url, "select count(*)::int from bookings"))[0].count,
    [Symbol.asyncDispose]: () => site.stop().then(() => dropDatabase(server, name)),
  };
}

test("a booking quote in a full year", async () => {
  await using full = await siteWith("booking_full", FILL_THE_YEAR);
  await using empty = await siteWith("booking_empty", "");
  expect([full.count, empty.count]).toEqual([BOOKINGS, 0]);

  for (const [name, input, isFree, atMost] of [
    ["the first free time", { service: "Flat repair", start: "first available" }, true, 2],
    ["an exact time", { service: "Flat repair", start: at("15:00") }, true, 2],
    ["a time that is taken", { service: "Flat repair", start: at("10:00") }, false, 2],
    // No gap is long enough for it, so the search goes through every day that is booked.
    ["a job that fits only after them all", { service: "Tune-up", start: "first available" }, true, 2],
  ] as const) {
    const quote =
      ({ visitor }, ok) =>
      () =>
        millisecondsOf(async () =>
          expect((await visitor.call("quoteBooking", { ...ADA, ...input })).ok).toBe(ok),
        );
    const [measured, baseline] = await inTurns(61, quote(full, isFree), quote(empty, true));
    record({
      name: `Quote for ${name}, 38,000 bookings against none`,
      unit: "ms",
      measured,
      baseline,
      atMost,
    });
  }
});
