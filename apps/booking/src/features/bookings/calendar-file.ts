import ical, { ICalCalendarMethod, ICalEventStatus } from "ical-generator";
import type { Booking } from "#db/bookings.ts";
import { CHANGE_RULE, dollars, WORKSHOP_ADDRESS } from "#lib/policy.ts";
import { referenceOf } from "./summary.ts";

/** As RFC 5546 has it, a published event is withdrawn by the method CANCEL. Both methods need an organizer. */
export const calendarMethod = ({ status }: Booking): ICalCalendarMethod =>
  status === "cancelled" ? ICalCalendarMethod.CANCEL : ICalCalendarMethod.PUBLISH;

/** The same id with a higher sequence makes a calendar update its event after a move or a cancellation. */
export function calendarFile(booking: Booking): string {
  const calendar = ical({
    prodId: { company: "Larch and Spoke", product: "Workshop" },
    method: calendarMethod(booking),
  });
  calendar.createEvent({
    id: booking.calendarUid,
    sequence: booking.revision,
    status: booking.status === "cancelled" ? ICalEventStatus.CANCELLED : ICalEventStatus.CONFIRMED,
    organizer: { name: "Larch & Spoke Workshop", email: "workshop@example.com" },
    start: new Date(booking.startsAt),
    end: new Date(booking.endsAt),
    summary: `${booking.service.name} at Larch & Spoke`,
    location: WORKSHOP_ADDRESS,
    description: [
      `Booking ${referenceOf(booking)} for ${booking.name}`,
      `Mechanic: ${booking.staff.name}`,
      `Price: ${dollars(booking.priceCents)}`,
      CHANGE_RULE,
    ].join("\n"),
  });
  // RFC 5545 ends every line with CRLF, and the library leaves it off the last.
  return `${calendar.toString().trimEnd()}\r\n`;
}
