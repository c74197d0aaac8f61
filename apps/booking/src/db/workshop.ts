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
 * When each mechanic is busy during a span, in order of start. Jobs that follow one another come as one, which
 * keeps a full diary short. A booking that is being moved is left out, since it does not block itself.
 */
export function loadBusy({ from, until }: Span, exceptNumber?: number): Promise<Busy[]> {
  const span = sql`tstzrange(${new Date(from)}, ${new Date(until)})`;
  const moving = sql`coalesce((
    select multirange(tstzrange(starts_at, ends_at)) from ${bookings}
    where number = ${exceptNumber ?? null} and staff_id = busy_days.staff_id and status = 'confirmed'
  ), '{}')`;
  const run = exceptNumber === undefined ? sql`unnest(busy) run` : sql`unnest(busy - ${moving}) run`;
  return db
    .select({
      staffId: busyDays.staffId,
      from: sql<number>`date_part('epoch', lower(run)) * 1000`,
      until: sql<number>`date_part('epoch', upper(run)) * 1000`,
    })
    .from(busyDays)
    .crossJoinLateral(run)
    .where(sql`busy && ${span} and run && ${span}`)
    .orderBy(sql`lower(run)`);
}
