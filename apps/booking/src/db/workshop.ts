import { and, asc, eq, gt, lt, ne } from "drizzle-orm";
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

/** In order of start. A booking that is being moved is left out, since it does not block itself. */
export function loadBusy({ from, until }: Span, exceptNumber?: number): Promise<Busy[]> {
  return db
    .select({ staffId: bookings.staffId, from: bookings.startsAt, until: bookings.endsAt })
    .from(bookings)
    .where(
      and(
        eq(bookings.status, "confirmed"),
        gt(bookings.endsAt, from),
        lt(bookings.startsAt, until),
        exceptNumber === undefined ? undefined : ne(bookings.number, exceptNumber),
      ),
    )
    .orderBy(asc(bookings.startsAt));
}
