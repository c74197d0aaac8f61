import { askFirst, defineTool, type Call } from "@webmcp-reference/webmcp";
import { cancelBooking, quoteCancellation, type Changed } from "./change-actions.ts";
import { feeRows, lateNotice, timeRows } from "./question-parts.ts";
import { cancelInput } from "./schemas.ts";

export const cancelBookingTool = defineTool({
  name: "cancel_booking",
  title: "Cancel a booking",
  description: "Cancels one of the visitor's bookings once they approve it and any fee.",
  input: cancelInput,
  annotations: { readOnlyHint: false, untrustedContentHint: false, consequentialHint: true },
  execute: askFirst({
    quote: quoteCancellation,
    question: (terms) => ({
      title: `Cancel booking ${terms.booking.reference}?`,
      rows: [
        { label: "Service", value: terms.booking.service },
        ...timeRows("When", terms.booking.start, terms.yourZone),
        { label: "Mechanic", value: terms.booking.staff },
        { label: "Price, no longer due", value: terms.booking.price },
        ...feeRows("Fee to cancel", terms),
      ],
      notice: lateNotice(terms.feeCents),
      approveLabel: "Cancel booking",
      declineLabel: "Keep booking",
    }),
    commit: cancelBooking,
    done: (changed, { context, show }: Call<{ showBooking: (changed: Changed) => void }>) =>
      show(() => context.showBooking(changed)),
  }),
});
