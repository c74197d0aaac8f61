import { redactError } from "@webmcp-reference/webmcp";
import { and, asc, DrizzleQueryError, eq, inArray, isNull, or, type SQL } from "drizzle-orm";
import { db } from "./client.ts";
import { bookings, type services, type staff } from "./schema.ts";

type Row = typeof bookings.$inferSelect;
export type Booking = Row & { service: typeof services.$inferSelect; staff: typeof staff.$inferSelect };

/** Next logs whatever a page or a route throws, and a failed query's error lists its parameters. */
function throwRedacted(error: unknown): never {
  throw redactError(error);
}

function findBookings(where: SQL | undefined): Promise<Booking[]> {
  return db.query.bookings
    .findMany({
      where,
      with: { service: true, staff: true },
      orderBy: asc(bookings.startsAt),
    })
    .catch(throwRedacted);
}

/** Reading, moving and cancelling all start from this list, so nobody reaches another visitor's booking. */
export async function bookingsOf(visitor: string | undefined): Promise<Booking[]> {
  return visitor === undefined ? [] : findBookings(eq(bookings.visitor, visitor));
}

/** A key stands in for the cookie until the booking is claimed. After that it opens nothing for a stranger. */
export async function bookingsWithKeys(keys: string[], visitor: string | undefined): Promise<Booking[]> {
  if (keys.length === 0) return [];
  const isOwner = visitor === undefined ? undefined : eq(bookings.visitor, visitor);
  return findBookings(and(inArray(bookings.key, keys), or(isNull(bookings.visitor), isOwner)));
}

/** False when a constraint refused the row. Racing plain inserts can deadlock; with ON CONFLICT they cannot. */
export async function insertBooking(booking: typeof bookings.$inferInsert): Promise<boolean> {
  const { rowCount } = await db.insert(bookings).values(booking).onConflictDoNothing();
  return rowCount === 1;
}

/** An overlap, a repeat of another booking, and two moves that each wait for the other. */
const CLASH_CODES = new Set<unknown>(["23P01", "23505", "40P01"]);

type Change = Partial<Pick<Row, "startsAt" | "endsAt" | "staffId" | "status" | "feesCents" | "changeKey">>;

/** False if the booking has changed meanwhile, or the time is taken. It then stays as it was. */
export async function changeBooking(
  { number, revision }: Pick<Row, "number" | "revision">,
  change: Change,
): Promise<boolean> {
  try {
    const { rowCount } = await db
      .update(bookings)
      .set({ ...change, revision: revision + 1 })
      .where(and(eq(bookings.number, number), eq(bookings.revision, revision)));
    return rowCount === 1;
  } catch (error) {
    const cause = error instanceof DrizzleQueryError ? error.cause : undefined;
    if (cause && "code" in cause && CLASH_CODES.has(cause.code)) return false;
    throw error;
  }
}

/** Gives a booking that has no owner to the visitor who holds its key. An owned booking never changes hands. */
export async function claimBooking(key: string, visitor: string): Promise<void> {
  await db
    .update(bookings)
    .set({ visitor })
    .where(and(eq(bookings.key, key), isNull(bookings.visitor), eq(bookings.isSample, false)))
    .catch(throwRedacted);
}
