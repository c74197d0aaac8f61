import { askFirst, defineTool, type Call } from "@webmcp-reference/webmcp";
import { sayBoth, visitorZone } from "#features/time/say.ts";
import { moveBooking, quoteMove, type Changed } from "./change-actions.ts";
import { feeRows, lateNotice, sayChangeFee, timeRows } from "./question-parts.ts";
import { moveInput } from "./schemas.ts";

export const rescheduleBookingTool = defineTool({
  name: "reschedule_booking",
  title: "Move a booking",
  description:
    "Moves one of the visitor's bookings once they approve the new time and any fee. A time alone means the same day. If it fails, the booking stays as it was.",
  input: moveInput,
  annotations: { readOnlyHint: false, untrustedContentHint: false, consequentialHint: true },
  execute: askFirst({
    quote: quoteMove,
    question({ to, staff, nextFeeCents, ...terms }) {
      const { booking, feeCents, yourZone } = terms;
      // A notice stays in view when the rows scroll.
      const newMechanic =
        staff !== booking.staff && `The mechanic changes from ${booking.staff} to ${staff}.`;
      return {
        title: `Move booking ${booking.reference}?`,
        rows: [
          { label: "Service", value: booking.service },
          { label: "From", value: sayBoth(booking.start, "full", visitorZone()) },
          ...timeRows("To", to.startsAt, yourZone),
          { label: "Mechanic", value: staff },
          { label: "Next fee", value: sayChangeFee(to.startsAt, nextFeeCents) },
          { label: "Price", value: booking.price },
          ...feeRows("Fee to move", terms),
        ],
        notice: [newMechanic, lateNotice(feeCents)].filter(Boolean).join(" "),
        approveLabel: "Move booking",
      };
    },
    commit: moveBooking,
    done: (changed, { context, show }: Call<{ showBooking: (changed: Changed) => void }>) =>
      show(() => context.showBooking(changed)),
  }),
});
