import { askFirst, defineTool, type Call } from "@webmcp-reference/webmcp";
import { dollars } from "#lib/policy.ts";
import { cancelBooking, quoteCancellation, type Changed } from "./change-actions.ts";
import { lateNotice, timeRows } from "./question-parts.ts";
import { cancelInput } from "./schemas.ts";

export const cancelBookingTool = defineTool({
  name: "cancel_booking",
  title: "Cancel a booking",
  description: "Cancels one of the visitor's bookings once they approve it and any fee.",
  input: cancelInput,
  annotations: { readOnlyHint: false, untrustedContentHint: false, consequentialHint: true },
  execute: askFirst({
    quote: quoteCancellation,
    question: ({ booking, feeCents }) => ({
      title: `Cancel booking ${booking.reference}?`,
      rows: [
        { label: "Service", value: booking.service },
        ...timeRows("When", booking.start),
        { label: "Mechanic", value: booking.staff },
        { label: "Price, no longer due", value: booking.price },
        { label: "Fee to cancel", value: dollars(feeCents), emphasis: true },
      ],
      notice: lateNotice(feeCents),
      approveLabel: "Cancel booking",
      declineLabel: "Keep booking",
    }),
    commit: cancelBooking,
    done: (changed, { context, show }: Call<{ showBooking: (changed: Changed) => void }>) =>
      show(() => context.showBooking(changed)),
  }),
});
