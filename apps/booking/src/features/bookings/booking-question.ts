import type { ConfirmRequest } from "@webmcp-reference/webmcp";
import { sayBoth, sayLength, visitorZone } from "#features/time/say.ts";
import { dollars } from "#lib/policy.ts";
import type { BookQuote } from "./book-actions.ts";
import { lateNotice, sayChangeFee, timeRows } from "./question-parts.ts";

/** It names what the person already holds, since a request that they think has failed may have worked. */
export function bookingQuestion(quote: BookQuote): ConfirmRequest {
  const { service, start, staff, name, email, priceCents, feeCents, existing, alike } = quote;
  const isAnother = !existing && alike.length > 0;
  const another = isAnother && "Approving makes another booking, and keeps what you already have.";
  return {
    title: isAnother ? "Book another appointment?" : "Book this appointment?",
    rows: [
      ...(existing ? [existing.booking] : alike).map((held) => ({
        label: existing ? "Already booked as" : "You already have",
        value: `${held.reference}, ${sayBoth(held.start, "short", visitorZone())}`,
      })),
      { label: "Service", value: `${service.name}, ${sayLength(service.minutes)}` },
      ...timeRows("When", start, quote.yourZone),
      { label: "Mechanic", value: staff.name },
      { label: "Name", value: name },
      { label: "Email", value: email },
      { label: "Late fee", value: sayChangeFee(start, feeCents) },
      { label: "Pay at the workshop", value: dollars(priceCents), emphasis: true },
    ],
    notice: existing
      ? "You already have this booking. Approving will not make a second."
      : [another, lateNotice(feeCents)].filter(Boolean).join(" "),
    approveLabel: "Book appointment",
  };
}
