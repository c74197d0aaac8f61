import { fail, matchKey, ok, type Result } from "@webmcp-reference/webmcp";
import type { Booking } from "#db/bookings.ts";
import { say } from "#features/time/say.ts";
import { isWithinHours, readWhen, type Reading } from "#features/time/typed-when.ts";
import { wordsForService, wordsOf } from "#features/workshop/match.ts";
import { isUpcoming, referenceOf } from "./summary.ts";

const REFERENCE = /(?:\bls[- ]?|^(?:booking )?#?)(\d+)$/;
const FILLER = /['’]s\b|\b(?:my|the|bookings?|appointments?|one|upcoming|for|with)\b/g;
// "Next Tuesday" is a date, where "next tune-up" is an order.
const SOONEST = /\b(?:next|first|soonest)\b(?! +(?:mon|tue|wed|thu|fri|sat|sun|week))/;
const NEWEST = /\b(?:latest|newest|last|most recent)\b/;
const CANDIDATES_NAMED = 5;

/**
 * The booking that `typed` names among the visitor's own, which come in order of start. Someone else's
 * reference gets the same answer as one that does not exist.
 */
export function matchBooking(
  own: Booking[],
  typed: string,
  now: number,
  zone?: string,
): Result<{ booking: Booking }> {
  const text = matchKey(typed);
  const number = REFERENCE.exec(text)?.[1];
  const upcoming = own.filter((booking) => isUpcoming(booking, now));
  const matches = number
    ? own.filter((booking) => booking.number === Number(number))
    : described(upcoming, text, { now, zone });

  const [booking, another] = NEWEST.test(text) ? matches.toSorted((a, b) => b.number - a.number) : matches;
  if (booking && (!another || SOONEST.test(text) || NEWEST.test(text))) return ok({ booking });

  const candidates = (booking ? matches : upcoming).slice(0, CANDIDATES_NAMED).map((one) => ({
    reference: referenceOf(one),
    service: one.service.name,
    time: say(one.startsAt, "short"),
  }));
  return booking
    ? fail("invalid_input", `booking "${typed}" fits ${matches.length} bookings. Give its reference.`, {
        candidates,
      })
    : fail("not_found", `booking "${typed}" is not an upcoming booking in this browser.`, {
        candidates,
        hint: "See list_my_bookings.",
      });
}

/** Words for a booking's service or mechanic are set aside, and whatever is left must fit its time. */
function described(bookings: Booking[], text: string, reading: Pick<Reading, "now" | "zone">): Booking[] {
  const phrases = text.replace(FILLER, " ").replace(SOONEST, " ").replace(NEWEST, " ").split(" ");
  return bookings.filter(({ service, staff, startsAt }) => {
    const known = [...wordsForService(service), ...wordsOf(staff.name)];
    const rest = phrases.filter((phrase) => !wordsOf(phrase).every((word) => known.includes(word)));
    const read = readWhen(rest.join(" "), { ...reading, field: "booking" });
    return (
      read.ok &&
      startsAt >= read.when.from &&
      startsAt < read.when.until &&
      isWithinHours(read.when, startsAt)
    );
  });
}
