import { loadBusy } from "#db/workshop.ts";
import { say, sayElsewhere } from "#features/time/say.ts";
import { endOfDiary, isWithinHours, type When } from "#features/time/typed-when.ts";
import { isoTime } from "#features/time/zones.ts";
import type { Job } from "#features/workshop/match.ts";
import { freeSlots, type Busy, type Slot, type Span } from "#lib/free-slots.ts";
import { DAY, HOUR, LEAD_TIME_HOURS, MINUTE, WORKSHOP_ZONE } from "#lib/policy.ts";
import { stretchesOf } from "#lib/stretches.ts";

export interface Wanted extends Job {
  now: number;
  /** A booking that is being moved. It does not block itself, and keeps its mechanic if they are free. */
  moving?: { number: number; staffId: string };
}

export interface SlotSummary {
  start: string;
  time: string;
  staff: string;
  yourTime?: string;
}

export const NEAREST_NAMED = 3;

export function summarizeSlot({ start, mechanic }: Slot, yourZone?: string): SlotSummary {
  const yourTime = sayElsewhere(start, "short", yourZone);
  return { start: isoTime(start), time: say(start, "short"), staff: mechanic.name, yourTime };
}

/** The part of `span` that the lead time and the length of the diary allow. It may be empty. */
export function bookable({ from, until }: Span, now: number): Span {
  return { from: Math.max(from, now + LEAD_TIME_HOURS * HOUR), until: Math.min(until, endOfDiary(now)) };
}

export function slotsAround(busy: Busy[], wanted: Wanted, span: Span): Generator<Slot, undefined> {
  const isKept = (id: string): number => Number(id === wanted.moving?.staffId);
  const mechanics = wanted.mechanics.toSorted((a, b) => isKept(b.id) - isKept(a.id));
  return freeSlots({ zone: WORKSHOP_ZONE, minutes: wanted.service.minutes, mechanics, busy }, span);
}

/** The free slots within `span` that can be booked. */
export async function openings(wanted: Wanted, span: Span): Promise<IteratorObject<Slot, undefined>> {
  const { from, until } = bookable(span, wanted.now);
  if (from >= until) return [].values();
  const lastEnd = until + wanted.service.minutes * MINUTE;
  return slotsAround(await loadBusy({ from, until: lastEnd }, wanted.moving?.number), wanted, {
    from,
    until,
  });
}

/** The first `count` free slots that fit. It reads the diary only as far as it must, however full the rest is. */
export async function matchingOpenings(
  wanted: Wanted,
  when: When,
  count: number,
  isNew: (slot: Slot) => boolean = () => true,
): Promise<Slot[]> {
  const found: Slot[] = [];
  for (const stretch of stretchesOf(bookable(when, wanted.now))) {
    const free = await openings(wanted, stretch);
    found.push(
      ...free.filter((slot) => isWithinHours(when, slot.start) && isNew(slot)).take(count - found.length),
    );
    if (found.length === count) break;
  }
  return found;
}

/** It looks a day either way, and further only if that is not enough. */
export async function nearestOpenings(
  wanted: Wanted,
  { from, until }: Span,
  isNew: (slot: Slot) => boolean = () => true,
): Promise<Slot[]> {
  const target = Math.max(Math.round((from + Math.min(until, from + DAY)) / 2), wanted.now);
  let near: Slot[] = [];
  for (const days of [1, 7, 35]) {
    const around = { from: target - Math.min(days, 7) * DAY, until: target + days * DAY };
    near = (await openings(wanted, around)).filter(isNew).toArray();
    if (near.length >= NEAREST_NAMED) break;
  }
  return near.sort((a, b) => Math.abs(a.start - target) - Math.abs(b.start - target)).slice(0, NEAREST_NAMED);
}
