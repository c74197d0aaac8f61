import { and, asc, eq, ne, sql } from "drizzle-orm";
import type { Busy, Span } from "#lib/free-slots.ts";
import type { Workshop } from "#lib/workshop.ts";
import { db } from "./client.ts";
import { bookings, services, staff } from "./schema.ts";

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
  // Written as in the constraint against overlaps, whose index then reads only the jobs in the span.
  const job = sql`tstzrange(${bookings.startsAt}, ${bookings.endsAt})`;
  const runs = db
    .select({ staffId: bookings.staffId, run: sql`unnest(range_agg(${job}))`.as("run") })
    .from(bookings)
    .where(
      and(
        eq(bookings.status, "confirmed"),
        sql`${job} && tstzrange(${new Date(from)}, ${new Date(until)})`,
        exceptNumber === undefined ? undefined : ne(bookings.number, exceptNumber),
      ),
    )
    .groupBy(bookings.staffId)
    .as("runs");
  return db
    .select({
      staffId: runs.staffId,
      from: sql`lower(${runs.run})`.mapWith(bookings.startsAt),
      until: sql`upper(${runs.run})`.mapWith(bookings.endsAt),
    })
    .from(runs)
    .orderBy(sql`${runs.run}`);
}
