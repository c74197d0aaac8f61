import { askFirst, defineTool, ok, type Call } from "@webmcp-reference/webmcp";
import { placeBooking, quoteBooking, type Booked } from "./book-actions.ts";
import { bookingKeys, keepKey } from "./booking-keys.ts";
import { bookingQuestion } from "./booking-question.ts";
import { bookInput } from "./schemas.ts";

export const bookAppointmentTool = defineTool({
  name: "book_appointment",
  title: "Book an appointment",
  description:
    "Books a service once the person approves its exact time, price and fee. A taken time gives conflict, with the nearest free ones.",
  input: bookInput,
  annotations: { readOnlyHint: false, untrustedContentHint: false, consequentialHint: true },
  execute: askFirst({
    quote(input) {
      const withKeys = { ...input, keys: bookingKeys.read() };
      return quoteBooking(withKeys);
    },
    question: bookingQuestion,
    commit(token) {
      // Before the commit, so that a booking whose reply is lost can still be found.
      keepKey(token.key);
      return placeBooking(token);
    },
    async done(booked, { context, show }: Call<{ showBooking: (booked: Booked) => void }>) {
      await show(() => context.showBooking(booked));
      // Named field by field: in the widget, another origin reads this, and must not get the claim link.
      return ok({ booking: booked.booking, alreadyBooked: booked.alreadyBooked });
    },
  }),
});
