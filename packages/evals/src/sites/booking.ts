import type { Temporal } from "temporal-polyfill";
import { ZONE } from "../calendar.ts";
import type { Site, Stage } from "../stage.ts";

export const booking: Site = {
  database: "booking",
  // There is one diary, so tasks take turns at it. The lock lasts as long as the task's connection.
  async reset({ sql }) {
    await sql("select pg_advisory_lock(hashtext('evals'))");
    await sql("delete from bookings where not is_sample");
  },
  // Cancelling for free leaves nothing owed, so cancelling and booking again is as good as a move.
  facts: async ({ sql, visitor }) =>
    sql(
      `select case status when 'confirmed' then 'booking' else 'late cancellation' end as kind,
         service_id as service, staff_id as staff, name, email,
         to_char(starts_at at time zone $2, 'YYYY-MM-DD') as day,
         to_char(starts_at at time zone $2, 'HH24:MI') as time
       from bookings where visitor = $1 and (status = 'confirmed' or fees_cents > 0)`,
      await visitor("booking_visitor"),
      ZONE,
    ),
};

/** Another customer takes an hour of a mechanic's day. */
export async function takeHour(
  { sql }: Stage,
  staff: string,
  day: Temporal.PlainDate,
  time: string,
): Promise<void> {
  await sql(
    `insert into bookings (service_id, staff_id, starts_at, ends_at, name, email, price_cents)
     values ('wheel-truing', $1, $2, $2::timestamptz + '1 hour', 'Another customer', 'another@example.com', 4500)
     on conflict do nothing`,
    staff,
    day.toZonedDateTime({ timeZone: ZONE, plainTime: time }).toInstant().toString(),
  );
}
