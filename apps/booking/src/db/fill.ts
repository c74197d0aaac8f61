import { and, eq, sql, type SQL } from "drizzle-orm";
import type { Temporal } from "temporal-polyfill";
import { WORKSHOP_ZONE } from "#lib/policy.ts";
import type { Database } from "./client.ts";
import { samplesFrom, type Samples } from "./samples.ts";
import { bookings, daysOff, services, shifts, skills, staff } from "./schema.ts";
import { MECHANICS, SERVICES } from "./seed-data.ts";

type Transaction = Parameters<Parameters<Database["transaction"]>[0]>[0];

/** Runs at every start. It replaces the samples, and works around what visitors and the operator have stored. */
export async function fill(db: Database, today: Temporal.PlainDate): Promise<void> {
  await db.transaction(async (tx) => {
    // Another server process may be seeding, or taking bookings, at this moment.
    await tx.execute(sql`lock table ${bookings} in share row exclusive mode`);
    // Only once, or a shift or a service that the operator has removed would come back.
    if ((await tx.$count(staff)) === 0) await openWorkshop(tx);
    await renewSamples(tx, samplesFrom(today));
  });
}

async function openWorkshop(tx: Transaction): Promise<void> {
  await tx.insert(services).values(SERVICES).onConflictDoNothing();
  await tx.insert(staff).values(MECHANICS);
  for (const { id: staffId, services: serviceIds, shifts: week } of MECHANICS) {
    await tx.insert(skills).values(serviceIds.map((serviceId) => ({ staffId, serviceId })));
    await tx.insert(shifts).values(week.map((shift) => ({ staffId, ...shift })));
  }
}

const bookedDay: SQL = sql`(${bookings.staffId}, (${bookings.startsAt} at time zone ${WORKSHOP_ZONE})::date)`;
const dayOff: SQL = sql`(${daysOff.staffId}, ${daysOff.day})`;

async function renewSamples(tx: Transaction, samples: Samples): Promise<void> {
  await tx.delete(bookings).where(eq(bookings.isSample, true));
  await tx.delete(daysOff).where(eq(daysOff.isSample, true));
  const offered = await tx.select().from(skills);

  const days = samples.daysOff
    .filter((day) => offered.some(({ staffId }) => staffId === day.staffId))
    .map((day) => ({ ...day, isSample: true }));
  if (days.length > 0) await tx.insert(daysOff).values(days).onConflictDoNothing();
  // Nobody takes off a day on which a visitor expects them.
  const isExpected = sql`exists (select from ${bookings} where ${bookings.status} = 'confirmed' and ${bookedDay} = ${dayOff})`;
  await tx.delete(daysOff).where(and(eq(daysOff.isSample, true), isExpected));

  const jobs = samples.jobs
    .filter((job) =>
      offered.some(({ staffId, serviceId }) => staffId === job.staffId && serviceId === job.service.id),
    )
    .map(({ staffId, service, from, until }) => ({
      isSample: true,
      staffId,
      serviceId: service.id,
      priceCents: service.priceCents,
      startsAt: from,
      endsAt: until,
      name: "Sample customer",
      email: "sample@example.com",
    }));
  // The exclusion constraint drops each sample that would overlap a visitor's booking.
  if (jobs.length > 0) await tx.insert(bookings).values(jobs).onConflictDoNothing();
  const isOff = sql`exists (select from ${daysOff} where ${bookedDay} = ${dayOff})`;
  await tx.delete(bookings).where(and(eq(bookings.isSample, true), isOff));
}
