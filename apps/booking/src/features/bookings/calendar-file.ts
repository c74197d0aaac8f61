import ical, { ICalEventStatus } from "ical-generator";
import type { Booking } from "#db/bookings.ts";
import { CHANGE_RULE, dollars, WORKSHOP_ADDRESS } from "#lib/policy.ts";
import { referenceOf } from "./summary.ts";

/** The same id with a higher sequence makes a calendar update its event after a move or a cancellation. */
export function calendarFile(booking: Booking): string {
  const reference = referenceOf(booking);
  const calendar = ical({ prodId: { company: "Larch and Spoke", product: "Workshop" } });
  calendar.createEvent({
    id: `${reference}@booking.example.com`,
    sequence: booking.revision,
    status: booking.status === "cancelled" ? ICalEventStatus.CANCELLED : ICalEventStatus.CONFIRMED,
    start: new Date(booking.startsAt),
    end: new Date(booking.endsAt),
    summary: `${booking.service.name} at Larch & Spoke`,
    location: WORKSHOP_ADDRESS,
    description: [
      `Booking ${reference} for ${booking.name}`,
      `Mechanic: ${booking.staff.name}`,
      `Price: ${dollars(booking.priceCents)}`,
      CHANGE_RULE,
    ].join("\n"),
  });
  return calendar.toString();
}
