import { asc, sql } from "drizzle-orm";
import type { Busy, Span } from "#lib/free-slots.ts";
import type { Workshop } from "#lib/workshop.ts";
import { db } from "./client.ts";
import { bookings, busyDays, services, staff } from "./schema.ts";

export async function loadWorkshop(): Promise<Workshop> {
  const [offered, mechanics] = await Promise.all([
    db.query.services.findMany({ orderBy: [asc(services.minutes), asc(services.id)] }),
    db.query.staff.findMany({ with: { skills: true, shifts: true, daysOff: true }, orderBy: asc(staff.id) }),
  ]);
  return {
    services: offered,
    mechanics: mechanics.map(({ skills, daysOff, ...mechanic }) => ({
      ...mechanic,
      services: skills.map((skill) => skill.serviceId),
      daysOff: daysOff.map(({ day }) => day),
    })),
  };
}

/**
 * When each mechanic is busy on the days of a span. Jobs that follow one another come as one, which keeps a full
 * diary short. A booking that is being moved is left out, since it does not block itself.
 */
export async function loadBusy({ from, until }: Span, exceptNumber?: number): Promise<Busy[]> {
  const moving = sql`coalesce((
    select multirange(tstzrange(starts_at, ends_at)) from ${bookings}
    where number = ${exceptNumber ?? null} and staff_id = diary.staff_id and status = 'confirmed'
  ), '{}')`;
  // A row for each mechanic: a year's thousands of rows take longer to send than to find.
  const { rows } = await db.execute<{ staffId: string; runs: [number, number][] }>(sql`
    select staff_id as "staffId", to_json(array(
      select array[date_part('epoch', lower(run)) * 1000, date_part('epoch', upper(run)) * 1000]
      from unnest(busy - ${moving}) run
    )) as runs
    from (
      select staff_id, range_agg(busy) as busy from ${busyDays}
      where busy && tstzrange(${new Date(from)}, ${new Date(until)}) group by staff_id
    ) diary`);
  return rows.flatMap(({ staffId, runs }) => runs.map((run) => ({ staffId, from: run[0], until: run[1] })));
}
