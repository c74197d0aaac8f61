"use server";

import { defineAction, defineApproval, fail, ok, paginate, type Result } from "@webmcp-reference/webmcp";
import { changeBooking, type Booking } from "#db/bookings.ts";
import { loadWorkshop } from "#db/workshop.ts";
import { firstOpening } from "#features/slots/openings.ts";
import { readWhen } from "#features/time/typed-when.ts";
import { matchJob } from "#features/workshop/match.ts";
import { changeFeeCents, MINUTE } from "#lib/policy.ts";
import { ownBooking, ownBookings } from "./own-bookings.ts";
import { cancelInput, listInput, moveInput } from "./schemas.ts";
import { isUpcoming, referenceOf, summarize, type BookingSummary } from "./summary.ts";

export interface Changed {
  booking: BookingSummary;
}

/** What a booking is now, and what a change would add to its fees. */
interface Terms extends Changed, Pick<Booking, "number" | "revision" | "feesCents"> {
  feeCents: number;
}

export const listBookings = defineAction(listInput, async ({ show = "upcoming", page }) => {
  const now = Date.now();
  const wanted = (await ownBookings()).filter(
    (booking) => isUpcoming(booking, now) === (show === "upcoming"),
  );
  const paged = paginate(
    wanted.map((booking) => summarize(booking, now)),
    page,
  );
  return paged.ok ? ok({ bookings: paged.items, page: paged.page, pages: paged.pages }) : paged;
});

/** The visitor's booking that `typed` names, if it can be changed at this moment. */
async function changeable(typed: string, now: number): Promise<Result<{ booking: Booking; terms: Terms }>> {
  const own = await ownBooking(typed, now);
  if (!own.ok) return own;
  const { booking } = own;
  const { number, revision, feesCents, status, startsAt } = booking;
  if (!isUpcoming(booking, now)) {
    const why =
      status === "cancelled" ? "is already cancelled" : "has already started, so it cannot be changed";
    return fail("conflict", `booking ${referenceOf(booking)} ${why}.`);
  }
  const feeCents = changeFeeCents(startsAt, now);
  return ok({ booking, terms: { number, revision, feesCents, feeCents, booking: summarize(booking, now) } });
}

async function find(key: string): Promise<Changed | undefined> {
  const changed = (await ownBookings()).find(({ changeKey }) => changeKey === key);
  return changed && { booking: summarize(changed, Date.now()) };
}

async function change(terms: Terms, changeKey: string, changes: Partial<Booking>): Promise<Result<Changed>> {
  const feesCents = terms.feesCents + terms.feeCents;
  const changed =
    (await changeBooking(terms, { ...changes, feesCents, changeKey })) && (await find(changeKey));
  return changed ? ok(changed) : fail("conflict", "The diary has just changed. Try again.");
}

export const { quote: quoteCancellation, commit: cancelBooking } = defineApproval(cancelInput, {
  async quote(input) {
    const own = await changeable(input.booking, Date.now());
    return own.ok ? ok(own.terms) : own;
  },
  commit: async (terms, key) => change(terms, key, { status: "cancelled" }),
  find,
});

export const { quote: quoteMove, commit: moveBooking } = defineApproval(moveInput, {
  async quote(input) {
    const now = Date.now();
    const own = await changeable(input.booking, now);
    if (!own.ok) return own;
    const { number, service, staffId, startsAt } = own.booking;
    const job = matchJob(await loadWorkshop(), { service: service.name, staff: input.staff });
    if (!job.ok) return job;
    const read = readWhen(input.start, { field: "start", now, sameDayAs: startsAt });
    if (!read.ok) return read;

    const { when } = read;
    const isAsNow = (start: number, mechanic = staffId): boolean =>
      start === startsAt && mechanic === staffId;
    if (when.isExact && isAsNow(when.from, job.askedFor?.id)) {
      return fail(
        "conflict",
        `start is the time that ${referenceOf(own.booking)} already has: ${when.said}.`,
      );
    }
    // The booking keeps its mechanic if they are free.
    const mechanics = job.mechanics.toSorted((a, b) => Number(b.id === staffId) - Number(a.id === staffId));
    const wanted = { ...job, mechanics, now, moving: number };
    const opening = await firstOpening(wanted, when, (slot) => !isAsNow(slot.start, slot.mechanic.id));
    if (!opening.ok) return opening;
    const { start, mechanic } = opening.slot;
    const to = { startsAt: start, endsAt: start + service.minutes * MINUTE, staffId: mechanic.id };
    return ok({ ...own.terms, to, staff: mechanic.name });
  },
  commit: async (terms, key) => change(terms, key, terms.to),
  find,
});
