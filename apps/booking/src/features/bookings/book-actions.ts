"use server";

import { fail, ok, type Result } from "@webmcp-reference/webmcp";
import { bookingsWithKeys, findEarlierAttempt, insertBooking, type Booking } from "@/db/bookings.ts";
import { loadWorkshop } from "@/db/workshop.ts";
import { answer } from "../shell/answer.ts";
import { firstOpening, noOpening, type Wanted } from "../slots/openings.ts";
import { readWhen, type When } from "../time/typed-when.ts";
import { isoTime } from "../time/zones.ts";
import { matchJob } from "../workshop/match.ts";
import { changeFeeCents, MAX_UPCOMING_BOOKINGS, MINUTE } from "../workshop/policy.ts";
import { bookOrder, bookRequest, keysInput, type BookInput, type BookOrder } from "./inputs.ts";
import { currentVisitor, ownBookings, startVisit } from "./own-bookings.ts";
import { isUpcoming, summarize, type BookingSummary } from "./summary.ts";

export interface BookQuote {
  order: BookOrder;
  isFlexible: boolean;
  minutes: number;
  /** What it would cost to change this booking straight away. */
  feeCents: number;
  /** Whether the order is for a booking that exists. */
  alreadyBooked: boolean;
  /** That booking, or else the latest few that this browser holds for the same job and address. */
  held: BookingSummary[];
}

export interface Held {
  booking: BookingSummary;
  /** Opens the booking in a tab of its own. It holds a secret, so it is for the page and never for a result. */
  claimPath: string;
}

export interface Booked extends Held {
  alreadyBooked: boolean;
}

const MAX_HELD_NAMED = 3;

const toHeld = (booking: Booking, now: number): Held => ({
  booking: summarize(booking, now),
  claimPath: `/claim/${booking.key}`,
});

async function readRequest(input: BookInput): Promise<Result<{ wanted: Wanted; when: When }>> {
  const job = matchJob(await loadWorkshop(), input);
  if (!job.ok) return job;
  const now = Date.now();
  const read = readWhen(input.start, { field: "start", now });
  return read.ok ? ok({ wanted: { ...job, now }, when: read.when }) : read;
}

/** By the cookie and, for those that have no owner yet, by their keys. The latest to be made comes first. */
async function upcomingBookings(now: number, keys: string[] = []): Promise<Booking[]> {
  const [owned, unclaimed] = await Promise.all([ownBookings(), bookingsWithKeys(keys, undefined)]);
  return [...owned, ...unclaimed]
    .filter((booking) => isUpcoming(booking, now))
    .sort((a, b) => b.number - a.number);
}

function checkRoom(upcoming: Booking[]): Result {
  if (upcoming.length < MAX_UPCOMING_BOOKINGS) return ok({});
  return fail(
    "rate_limited",
    `One visitor may hold ${MAX_UPCOMING_BOOKINGS} upcoming bookings. Cancel one first.`,
  );
}

/** Works out exactly what would be booked, for the person to approve. It holds nothing. */
export async function quoteBooking(raw: unknown): Promise<Result<BookQuote>> {
  return answer(bookRequest, raw, async (input) => {
    const request = await readRequest(input);
    if (!request.ok) return request;
    const { wanted, when } = request;
    const { service, now } = wanted;
    const { name, email } = input;

    // The cookie is set now, because the reply to the booking itself may be the one that gets lost.
    await startVisit();
    const upcoming = await upcomingBookings(now, input.keys);
    const alike = upcoming.filter((booking) => booking.serviceId === service.id && booking.email === email);
    const heldAt = (start: number): Booking | undefined =>
      alike.find((booking) => booking.startsAt === start && booking.name === name);

    const quote = (start: number, staff: string, earlier?: Booking): Result<BookQuote> => {
      const { key, priceCents } = earlier ?? { key: crypto.randomUUID(), priceCents: service.priceCents };
      return ok({
        order: { key, service: service.name, start: isoTime(start), staff, name, email, priceCents },
        isFlexible: !when.isExact,
        minutes: service.minutes,
        feeCents: changeFeeCents(start, now),
        alreadyBooked: earlier !== undefined,
        held: (earlier ? [earlier] : alike.slice(0, MAX_HELD_NAMED)).map((booking) =>
          summarize(booking, now),
        ),
      });
    };

    const earlier = when.isExact && heldAt(when.from);
    if (earlier) return quote(earlier.startsAt, earlier.staff.name, earlier);

    const room = checkRoom(upcoming);
    if (!room.ok) return room;
    // A second "first available" means a second booking, so it passes over the time of the first.
    const opening = await firstOpening(wanted, when, ({ start }) => !heldAt(start));
    return opening.ok ? quote(opening.slot.start, opening.slot.mechanic.name) : opening;
  });
}

/** The upcoming bookings that a page has kept the keys of, each with its link. */
export async function findHeld(raw: unknown): Promise<Result<{ held: Held[] }>> {
  return answer(keysInput, raw, async ({ keys = [] }) => {
    const now = Date.now();
    const found = await bookingsWithKeys(keys, await currentVisitor());
    return ok({
      held: found.filter((booking) => isUpcoming(booking, now)).map((booking) => toHeld(booking, now)),
    });
  });
}

/** Safe to repeat: the same order gives the same booking. */
export async function placeBooking(raw: unknown): Promise<Result<Booked>> {
  return answer(bookOrder, raw, async (order) => {
    const request = await readRequest(order);
    if (!request.ok) return request;
    const { wanted, when } = request;
    const { service, now, askedFor } = wanted;
    if (!when.isExact || !askedFor)
      return fail("invalid_input", "start and staff must be exact, as in the quote.");

    const { key, name, email, priceCents } = order;
    const attempt = {
      key,
      visitor: await currentVisitor(),
      serviceId: service.id,
      startsAt: when.from,
      name,
      email,
    };
    const insert = async (): Promise<Result> => {
      if (priceCents !== service.priceCents)
        return fail("conflict", "The price has changed. Ask again to see the new one.");
      const room = checkRoom(await upcomingBookings(now));
      if (!room.ok) return room;
      const opening = await firstOpening(wanted, when);
      if (!opening.ok) return opening;
      // The slot was free a moment ago, but only the database can settle a race for it.
      const endsAt = when.from + service.minutes * MINUTE;
      return (await insertBooking({ ...attempt, staffId: askedFor.id, endsAt, priceCents }))
        ? ok({})
        : noOpening(wanted, when);
    };

    const inserted = await insert();
    // Whatever stood in the way may be this very booking, from an attempt whose reply was lost.
    const booking = await findEarlierAttempt(attempt);
    if (booking) return ok({ ...toHeld(booking, now), alreadyBooked: !inserted.ok });
    return inserted.ok
      ? fail("conflict", "The booking was made, and then changed. See list_my_bookings.")
      : inserted;
  });
}
