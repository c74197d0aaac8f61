"use server";

import { defineAction, defineApproval, fail, ok, type Result } from "@webmcp-reference/webmcp";
import { bookingsWithKeys, insertBooking, type Booking } from "#db/bookings.ts";
import { loadWorkshop } from "#db/workshop.ts";
import { firstOpening } from "#features/slots/first-opening.ts";
import { readInZone } from "#features/time/read-in-zone.ts";
import { matchJob } from "#features/workshop/match.ts";
import { changeFeeCents, MAX_UPCOMING_BOOKINGS, MINUTE } from "#lib/policy.ts";
import { thisBrowser } from "#lib/visitor.ts";
import type { Service } from "#lib/workshop.ts";
import { ownBookings } from "./own-bookings.ts";
import { bookRequest, keysInput } from "./schemas.ts";
import { isUpcoming, owedCents, summarize, type BookingSummary } from "./summary.ts";

export interface Held {
  booking: BookingSummary;
  /** Opens the booking in a tab of its own. It holds a secret, so it is for the page and never for a result. */
  claimPath: string;
}

export interface Booked extends Held {
  alreadyBooked: boolean;
}

export interface BookQuote {
  service: Service;
  start: number;
  /** The zone that the time was asked for in. */
  yourZone: string;
  staff: { id: string; name: string };
  name: string;
  email: string;
  priceCents: number;
  /** What it would cost to change this booking straight away. */
  feeCents: number;
  /** The booking that is asked for, if it exists. */
  existing?: Held;
  /** The latest few that this browser holds for the same job and address. */
  alike: BookingSummary[];
}

const MAX_HELD_NAMED = 3;

const toHeld = (booking: Booking, yourZone?: string): Held => ({
  booking: summarize(booking, Date.now(), yourZone),
  claimPath: `/claim/${booking.key}`,
});

async function heldBy(keys: string[], yourZone?: string): Promise<Held[]> {
  const found = await bookingsWithKeys(keys, await thisBrowser.current());
  return found
    .filter((booking) => isUpcoming(booking, Date.now()))
    .map((booking) => toHeld(booking, yourZone));
}

/** By the cookie and, for those that have no owner yet, by their keys. The latest to be made comes first. */
async function upcomingBookings(now: number, keys: string[] = []): Promise<Booking[]> {
  const [owned, unclaimed] = await Promise.all([ownBookings(), bookingsWithKeys(keys, undefined)]);
  return [...owned, ...unclaimed]
    .filter((booking) => isUpcoming(booking, now))
    .sort((a, b) => b.number - a.number);
}

const booking = defineApproval(bookRequest, {
  /** Works out exactly what would be booked. It holds nothing. */
  async quote({ name, email, keys, ...input }): Promise<Result<BookQuote>> {
    const now = Date.now();
    const job = matchJob(await loadWorkshop(), input);
    if (!job.ok) return job;
    const read = readInZone(input.start, input.timeZone, { field: "start", now });
    if (!read.ok) return read;
    const [{ service }, { when, yourZone }] = [job, read];

    const upcoming = await upcomingBookings(now, keys);
    const alike = upcoming.filter((held) => held.serviceId === service.id && held.email === email);
    const heldAt = (start: number): Booking | undefined =>
      alike.find((held) => held.startsAt === start && held.name === name);
    const quote = (start: number, staff: BookQuote["staff"], existing?: Booking): Result<BookQuote> =>
      ok({
        service,
        start,
        yourZone,
        staff: { id: staff.id, name: staff.name },
        name,
        email,
        priceCents: existing ? owedCents(existing) : service.priceCents,
        feeCents: changeFeeCents(start, now),
        existing: existing && toHeld(existing, yourZone),
        alike: alike.slice(0, MAX_HELD_NAMED).map((held) => summarize(held, now)),
      });

    const existing = when.isExact && heldAt(when.from);
    if (existing) return quote(existing.startsAt, existing.staff, existing);
    if (upcoming.length >= MAX_UPCOMING_BOOKINGS) {
      return fail(
        "rate_limited",
        `One visitor may hold ${MAX_UPCOMING_BOOKINGS} upcoming bookings. Cancel one first.`,
      );
    }
    // A second "first available" means a second booking, so it passes over the time of the first.
    const opening = await firstOpening({ ...job, now }, read, ({ start }) => !heldAt(start));
    return opening.ok ? quote(opening.slot.start, opening.slot.mechanic) : opening;
  },

  async commit(
    { service, start, yourZone, staff, name, email, priceCents, existing },
    key,
  ): Promise<Result<Booked>> {
    if (existing) return ok({ ...existing, alreadyBooked: true });
    const job = {
      serviceId: service.id,
      staffId: staff.id,
      startsAt: start,
      endsAt: start + service.minutes * MINUTE,
    };
    // The slot was free a moment ago, but only the database can settle a race for it.
    const isIn = await insertBooking({
      ...job,
      key,
      visitor: await thisBrowser.current(),
      name,
      email,
      priceCents,
    });
    const [held] = isIn ? await heldBy([key], yourZone) : [];
    return held
      ? ok({ ...held, alreadyBooked: false })
      : fail("conflict", "The diary has just changed. Try again.");
  },

  async find(key) {
    const [held] = await heldBy([key]);
    return held && { ...held, alreadyBooked: true };
  },
});

export const quoteBooking: typeof booking.quote = async (input) => {
  // The cookie is set now, because the reply to the booking itself may be the one that gets lost.
  await thisBrowser.keep();
  return booking.quote(input);
};

export const placeBooking = booking.commit;

/** The upcoming bookings that a page has kept the keys of, each with its link. */
export const findHeld = defineAction(keysInput, async ({ keys = [] }) => ok({ held: await heldBy(keys) }));
