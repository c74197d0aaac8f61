import { expect } from "@webmcp-reference/testing";
import * as fc from "fast-check";
import { at, test } from "./fixtures.ts";

const JOB = `$1::timestamptz + $2 * interval '30 minutes'`;
const PICKED = "(select number from bookings where not is_sample order by number offset $3 % 4 limit 1)";
const CHANGES = [
  `insert into bookings (service_id, staff_id, starts_at, ends_at, name, email, price_cents)
   values ('tune-up', (array['mara', 'theo'])[$3 % 2 + 1], ${JOB}, ${JOB} + '1 hour', 'x', 'x', 0)`,
  `update bookings set starts_at = ${JOB}, ends_at = ${JOB} + '1 hour', staff_id = 'theo' where number = ${PICKED}`,
  `update bookings set status = 'cancelled' where number = ${PICKED} and starts_at <> ${JOB}`,
  `update bookings set status = 'confirmed' where number = ${PICKED} and starts_at <> ${JOB}`,
  `delete from bookings where number = ${PICKED} and starts_at < ${JOB}`,
];
const KEPT = "select day, staff_id, busy from busy_days order by 1, 2";
const WORKED_OUT = `select (starts_at at time zone 'UTC')::date as day, staff_id, range_agg(tstzrange(starts_at, ends_at)) as busy
  from bookings where status = 'confirmed' group by 1, 2 order by 1, 2`;

test("the busy days match the bookings after any change to them @once", async ({ diary }) => {
  let overlaps = 0;
  // The hours after 2 PM in Portland span midnight in UTC.
  const change = fc.tuple(fc.constantFrom(CHANGES[0], ...CHANGES), fc.nat(12), fc.nat(3));
  for (const [statement, halfHours, pick] of await fc.sample(change, { seed: 3, numRuns: 150 })) {
    await diary.query(statement, [at("14:00"), halfHours, pick]).catch((error) => {
      expect(error.code).toBe("23P01");
      overlaps++;
    });
    expect(await diary.query(KEPT)).toEqual(await diary.query(WORKED_OUT));
  }
  expect(overlaps).toBeLessThan(100);
  expect((await diary.bookings()).length).toBeGreaterThan(2);
});
