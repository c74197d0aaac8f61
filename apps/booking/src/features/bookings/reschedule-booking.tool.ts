import { askFirst, defineTool, type Call } from "@webmcp-reference/webmcp";
import { dollars } from "#lib/policy.ts";
import { moveBooking, quoteMove, type Changed } from "./change-actions.ts";
import { lateNotice, timeRows } from "./question-parts.ts";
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
    question: ({ booking, to, staff, feeCents }) => ({
      title: `Move booking ${booking.reference}?`,
      rows: [
        { label: "Service", value: booking.service },
        { label: "From", value: booking.time },
        ...timeRows("To", to.startsAt),
        { label: "Mechanic", value: staff },
        { label: "Price", value: booking.price },
        { label: "Fee to move", value: dollars(feeCents), emphasis: true },
      ],
      notice: lateNotice(feeCents),
      approveLabel: "Move booking",
    }),
    commit: moveBooking,
    done: (changed, { context, show }: Call<{ showBooking: (changed: Changed) => void }>) =>
      show(() => context.showBooking(changed)),
  }),
});
