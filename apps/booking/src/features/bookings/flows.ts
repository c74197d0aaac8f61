import type { ConfirmRequest } from "@webmcp-reference/webmcp";
import { unreachable } from "../shell/unreachable.ts";
import { say, sayElsewhere, sayLength, visitorZone } from "../time/say.ts";
import { dollars, FREE_CHANGE_HOURS, freeChangesUntil, LATE_FEE_CENTS } from "../workshop/policy.ts";
import { approvalFlow } from "./approval-flow.ts";
import { placeBooking, quoteBooking, type BookQuote } from "./book-actions.ts";
import { bookingKeys, keepKey } from "./booking-keys.ts";
import { cancelBooking, moveBooking, quoteCancellation, quoteMove } from "./change-actions.ts";
import type { BookInput, CancelInput, MoveInput } from "./inputs.ts";

function timeRows(label: string, start: string): ConfirmRequest["rows"] {
  const yours = sayElsewhere(start, "full", visitorZone());
  return [{ label, value: say(start, "full") }, ...(yours ? [{ label: "Your time", value: yours }] : [])];
}

const lateNotice = (feeCents: number): string | undefined =>
  feeCents > 0
    ? `This booking starts within ${FREE_CHANGE_HOURS} hours, so changing it costs ${dollars(feeCents)}.`
    : undefined;

const quoteWithKeys = (input: BookInput): ReturnType<typeof quoteBooking> =>
  quoteBooking({ ...input, keys: bookingKeys.read() });

/** Names what the person already holds, since a request that they think has failed may have worked. */
function heldRows({ held, alreadyBooked }: BookQuote): ConfirmRequest["rows"] {
  const label = alreadyBooked ? "Already booked as" : "You already have";
  return held.map(({ reference, start }) => ({ label, value: `${reference}, ${say(start, "short")}` }));
}

function bookingNotice({ held, alreadyBooked, feeCents }: BookQuote): string | undefined {
  if (alreadyBooked) return "You already have this booking. Approving will not make a second.";
  const another = held.length > 0 && "Approving makes another booking, and keeps what you already have.";
  return [another, lateNotice(feeCents)].filter(Boolean).join(" ");
}

export const book = approvalFlow({
  name: "book",
  quote: quoteWithKeys,
  async lookUp(earlier) {
    const { key: _key, priceCents: _price, ...exact } = earlier.order;
    const now = await quoteWithKeys(exact).catch(unreachable);
    return now.ok ? { ...earlier, held: now.held, alreadyBooked: now.alreadyBooked } : earlier;
  },
  commit(order) {
    // Before the commit, so that a booking whose reply is lost can still be found.
    keepKey(order.key);
    return placeBooking(order);
  },
  question: bookingQuestion,
});

function bookingQuestion(quote: BookQuote): ConfirmRequest {
  const { order, minutes, feeCents, held, alreadyBooked } = quote;
  return {
    title: held.length > 0 && !alreadyBooked ? "Book another appointment?" : "Book this appointment?",
    rows: [
      ...heldRows(quote),
      { label: "Service", value: `${order.service}, ${sayLength(minutes)}` },
      ...timeRows("When", order.start),
      { label: "Mechanic", value: order.staff },
      { label: "Name", value: order.name },
      { label: "Email", value: order.email },
      {
        label: "Fee to move or cancel",
        value:
          feeCents > 0
            ? dollars(feeCents)
            : `${dollars(LATE_FEE_CENTS)} after ${say(freeChangesUntil(Date.parse(order.start)), "short")}`,
      },
      { label: "Pay at the workshop", value: dollars(order.priceCents), emphasis: true },
    ],
    notice: bookingNotice(quote),
    approveLabel: "Book appointment",
  };
}

export const move = approvalFlow({
  name: "move",
  quote: (input: MoveInput) => quoteMove(input),
  commit: moveBooking,
  question: ({ order, booking }) => ({
    title: `Move booking ${booking.reference}?`,
    rows: [
      { label: "Service", value: booking.service },
      { label: "From", value: booking.time },
      ...timeRows("To", order.start),
      { label: "Mechanic", value: order.staff },
      { label: "Price", value: booking.price },
      { label: "Fee to move", value: dollars(order.feeCents), emphasis: true },
    ],
    notice: lateNotice(order.feeCents),
    approveLabel: "Move booking",
  }),
});

export const cancel = approvalFlow({
  name: "cancel",
  quote: (input: CancelInput) => quoteCancellation(input),
  commit: cancelBooking,
  question: ({ order, booking }) => ({
    title: `Cancel booking ${booking.reference}?`,
    rows: [
      { label: "Service", value: booking.service },
      ...timeRows("When", booking.start),
      { label: "Mechanic", value: booking.staff },
      { label: "Price, no longer due", value: booking.price },
      { label: "Fee to cancel", value: dollars(order.feeCents), emphasis: true },
    ],
    notice: lateNotice(order.feeCents),
    approveLabel: "Cancel booking",
    declineLabel: "Keep booking",
  }),
});
