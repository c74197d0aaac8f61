import type { Booking } from "#db/bookings.ts";
import { say, sayElsewhere } from "#features/time/say.ts";
import { isoTime } from "#features/time/zones.ts";
import { changeFeeCents, dollars } from "#lib/policy.ts";

/** It leaves out the email address, which no later step needs. */
export interface BookingSummary {
  reference: string;
  status: "confirmed" | "cancelled" | "past";
  service: string;
  start: string;
  time: string;
  /** The start in the zone that the caller gave, if its clocks differ. */
  yourTime?: string;
  staff: string;
  name: string;
  price: string;
  /** Late fees that are already owed. */
  fees?: string;
  /** Those fees, and the price unless it is cancelled. Left out when there are no fees. */
  totalOwed?: string;
  /** What moving or cancelling would cost now. */
  feeToChange?: string;
}

export const referenceOf = ({ number }: Booking): string => `LS-${number}`;

export const isUpcoming = ({ status, startsAt }: Booking, now: number): boolean =>
  status === "confirmed" && startsAt > now;

export const owedCents = ({
  status,
  priceCents,
  feesCents,
}: Pick<Booking, "status" | "priceCents" | "feesCents">): number =>
  feesCents + (status === "cancelled" ? 0 : priceCents);

export function summarize(booking: Booking, now: number, yourZone?: string): BookingSummary {
  const { status, startsAt, feesCents } = booking;
  return {
    reference: referenceOf(booking),
    status: status === "confirmed" && startsAt <= now ? "past" : status,
    service: booking.service.name,
    start: isoTime(startsAt),
    time: say(startsAt, "full"),
    yourTime: sayElsewhere(startsAt, "full", yourZone),
    staff: booking.staff.name,
    name: booking.name,
    price: dollars(booking.priceCents),
    fees: feesCents > 0 ? dollars(feesCents) : undefined,
    totalOwed: feesCents > 0 ? dollars(owedCents(booking)) : undefined,
    feeToChange: isUpcoming(booking, now) ? dollars(changeFeeCents(startsAt, now)) : undefined,
  };
}
