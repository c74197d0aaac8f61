import "server-only";
import type { Result } from "@webmcp-reference/webmcp";
import { bookingsOf, type Booking } from "#db/bookings.ts";
import { thisBrowser } from "#lib/visitor.ts";
import { matchBooking } from "./match-booking.ts";
import { referenceOf } from "./summary.ts";

export async function ownBookings(): Promise<Booking[]> {
  return bookingsOf(await thisBrowser.current());
}

export async function ownBooking(
  typed: string,
  now: number,
  zone?: string,
): Promise<Result<{ booking: Booking }>> {
  return matchBooking(await ownBookings(), typed, now, zone);
}

/** For a URL, which holds a reference exactly as the site wrote it. */
export async function bookingAt(reference: string): Promise<Booking | undefined> {
  return (await ownBookings()).find((booking) => referenceOf(booking) === reference);
}
