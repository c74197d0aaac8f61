"use server";

import { defineAction, defineApproval, fail, ok, paginate, type Result } from "@webmcp-reference/webmcp";
import { changeBooking, type Booking } from "#db/bookings.ts";
import { loadWorkshop } from "#db/workshop.ts";
import { firstOpening } from "#features/slots/first-opening.ts";
import { readInZone, readTimeZone } from "#features/time/read-in-zone.ts";
import { matchJob } from "#features/workshop/match.ts";
import { changeFeeCents, MINUTE } from "#lib/policy.ts";
import { ownBooking, ownBookings } from "./own-bookings.ts";
import { cancelInput, listInput, moveInput } from "./schemas.ts";
import { isUpcoming, owedCents, referenceOf, summarize, type BookingSummary } from "./summary.ts";

export interface Changed {
  booking: BookingSummary;
}

/** What a booking is now, and what a change would cost. */
export interface Terms extends Changed, Pick<Booking, "number" | "revision" | "feesCents"> {
  /** What this change adds to `feesCents`. */
  feeCents: number;
  /** All that is owed once it is made. */
  totalCents: number;
  /** The zone that the change was asked for in. */
  yourZone: string;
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

/** The visitor's booking that `input` names, if it can be changed at this moment, and the terms of giving it `status`. */
async function changeable(
  input: { booking: string; timeZone?: string },
  status: Booking["status"],
  now: number,
): Promise<Result<{ booking: Booking; terms: Terms }>> {
  const given = readTimeZone(input.timeZone);
  if (!given.ok) return given;
  const own = await ownBooking(input.booking, now, given.zone);
  if (!own.ok) return own;
  const { booking } = own;
  const { number, revision, feesCents, startsAt } = booking;
  if (!isUpcoming(booking, now)) {
    const why =
      booking.status === "cancelled"
        ? "is already cancelled"
        : "has already started, so it cannot be changed";
    return fail("conflict", `booking ${referenceOf(booking)} ${why}.`);
  }
  const feeCents = changeFeeCents(startsAt, now);
  const figures = { feesCents, feeCents, totalCents: owedCents({ ...booking, status }) + feeCents };
  const terms = { ...figures, number, revision, yourZone: given.zone, booking: summarize(booking, now) };
  return ok({ booking, terms });
}

async function find(key: string, yourZone?: string): Promise<Changed | undefined> {
  const changed = (await ownBookings()).find(({ changeKey }) => changeKey === key);
  return changed && { booking: summarize(changed, Date.now(), yourZone) };
}

async function change(terms: Terms, changeKey: string, changes: Partial<Booking>): Promise<Result<Changed>> {
  const feesCents = terms.feesCents + terms.feeCents;
  const changed =
    (await changeBooking(terms, { ...changes, feesCents, changeKey })) &&
    (await find(changeKey, terms.yourZone));
  return changed ? ok(changed) : fail("conflict", "The diary has just changed. Try again.");
}

export const { quote: quoteCancellation, commit: cancelBooking } = defineApproval(cancelInput, {
  async quote(input) {
    const own = await changeable(input, "cancelled", Date.now());
    return own.ok ? ok(own.terms) : own;
  },
  commit: async (terms, key) => change(terms, key, { status: "cancelled" }),
  find,
});

export const { quote: quoteMove, commit: moveBooking } = defineApproval(moveInput, {
  async quote(input) {
    const now = Date.now();
    const own = await changeable(input, "confirmed", now);
    if (!own.ok) return own;
    const { service, staffId, startsAt } = own.booking;
    const job = matchJob(await loadWorkshop(), { service: service.name, staff: input.staff });
    if (!job.ok) return job;
    const read = readInZone(input.start, input.timeZone, { field: "start", now, sameDayAs: startsAt });
    if (!read.ok) return read;

    const { when, yourZone } = read;
    const isAsNow = (start: number, mechanic = staffId): boolean =>
      start === startsAt && mechanic === staffId;
    if (when.isExact && isAsNow(when.from, job.askedFor?.id)) {
      return fail(
        "conflict",
        `start is the time that ${referenceOf(own.booking)} already has: ${when.said}.`,
      );
    }
    const wanted = { ...job, now, moving: own.booking };
    const opening = await firstOpening(wanted, read, (slot) => !isAsNow(slot.start, slot.mechanic.id));
    if (!opening.ok) return opening;
    const { start, mechanic } = opening.slot;
    const to = { startsAt: start, endsAt: start + service.minutes * MINUTE, staffId: mechanic.id };
    return ok({ ...own.terms, yourZone, to, staff: mechanic.name, nextFeeCents: changeFeeCents(start, now) });
  },
  commit: async (terms, key) => change(terms, key, terms.to),
  find,
});
