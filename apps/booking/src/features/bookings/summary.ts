import type { Booking } from "#db/bookings.ts";
import { say } from "#features/time/say.ts";
import { isoTime } from "#features/time/zones.ts";
import { changeFeeCents, dollars } from "#lib/policy.ts";

/** It leaves out the email address, which no later step needs. */
export interface BookingSummary {
  reference: string;
  status: "confirmed" | "cancelled" | "past";
  service: string;
  start: string;
  time: string;
  staff: string;
  name: string;
  price: string;
  /** Late fees that are already owed. */
  fees?: string;
  /** What moving or cancelling would cost now. */
  feeToChange?: string;
}

export const referenceOf = ({ number }: Booking): string => `LS-${number}`;

export const isUpcoming = ({ status, startsAt }: Booking, now: number): boolean =>
  status === "confirmed" && startsAt > now;

export function summarize(booking: Booking, now: number): BookingSummary {
  const { status, startsAt, feesCents } = booking;
  return {
    reference: referenceOf(booking),
    status: status === "confirmed" && startsAt <= now ? "past" : status,
    service: booking.service.name,
    start: isoTime(startsAt),
    time: say(startsAt, "full"),
    staff: booking.staff.name,
    name: booking.name,
    price: dollars(booking.priceCents),
    fees: feesCents > 0 ? dollars(feesCents) : undefined,
    feeToChange: isUpcoming(booking, now) ? dollars(changeFeeCents(startsAt, now)) : undefined,
  };
}
