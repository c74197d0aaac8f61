import { fail, ok, type Failure, type Result } from "@webmcp-reference/webmcp";
import { loadBusy } from "#db/workshop.ts";
import { say, sayElsewhere } from "#features/time/say.ts";
import { endOfDiary, isWithinHours, type When } from "#features/time/typed-when.ts";
import { isoTime } from "#features/time/zones.ts";
import type { Job } from "#features/workshop/match.ts";
import { freeSlots, type Busy, type Slot, type Span } from "#lib/free-slots.ts";
import { DAY, HOUR, LEAD_TIME_HOURS, MINUTE, SLOT_STEP_MINUTES, WORKSHOP_ZONE } from "#lib/policy.ts";

export interface Wanted extends Job {
  now: number;
  /** The number of a booking that is being moved. */
  moving?: number;
}

export interface SlotSummary {
  start: string;
  time: string;
  staff: string;
  yourTime?: string;
}

export function summarizeSlot({ start, mechanic }: Slot, visitorZone?: string): SlotSummary {
  const yourTime = sayElsewhere(start, "short", visitorZone);
  return { start: isoTime(start), time: say(start, "short"), staff: mechanic.name, yourTime };
}

const earliestStart = (now: number): number => now + LEAD_TIME_HOURS * HOUR;

function slotsAround(busy: Busy[], { service, mechanics }: Job, span: Span): Generator<Slot, undefined> {
  return freeSlots({ zone: WORKSHOP_ZONE, minutes: service.minutes, mechanics, busy }, span);
}

/** The free slots within `span` that the lead time and the length of the diary allow. */
export async function openings(wanted: Wanted, span: Span): Promise<Generator<Slot, undefined>> {
  const from = Math.max(span.from, earliestStart(wanted.now));
  const until = Math.min(span.until, endOfDiary(wanted.now));
  const busy = await loadBusy({ from, until: until + wanted.service.minutes * MINUTE }, wanted.moving);
  return slotsAround(busy, wanted, { from, until });
}

export async function matchingOpenings(wanted: Wanted, when: When): Promise<IteratorObject<Slot, undefined>> {
  return (await openings(wanted, when)).filter((slot) => isWithinHours(when, slot.start));
}

export async function nearestOpenings(wanted: Wanted, { from, until }: Span): Promise<Slot[]> {
  const target = Math.max((from + Math.min(until, from + DAY)) / 2, wanted.now);
  const around = await openings(wanted, { from: from - 7 * DAY, until: from + 35 * DAY });
  return [...around].sort((a, b) => Math.abs(a.start - target) - Math.abs(b.start - target)).slice(0, 3);
}

/** A `conflict` that says why nothing fits, with the nearest slots that do. */
async function noOpening(wanted: Wanted, when: When): Promise<Failure> {
  const nearest = (await nearestOpenings(wanted, when)).map((slot) => summarizeSlot(slot));
  const what = wanted.service.name + (wanted.askedFor ? ` with ${wanted.askedFor.name}` : "");
  const error = `${what} is not available at that start (${when.said}): ${whyNot(wanted, when)}. Choose one of the nearest free times.`;
  return fail("conflict", error, { nearest });
}

function whyNot(wanted: Wanted, when: When): string {
  if (when.until <= earliestStart(wanted.now)) return `the workshop needs ${LEAD_TIME_HOURS} hours' notice`;
  const span = { from: when.from, until: Math.min(when.until, endOfDiary(wanted.now)) };
  if (slotsAround([], wanted, span).some((slot) => isWithinHours(when, slot.start))) return "it is taken";
  return `jobs start every ${SLOT_STEP_MINUTES} minutes and must fit the mechanic's hours, breaks and days off`;
}

export async function firstOpening(
  wanted: Wanted,
  when: When,
  isNew: (slot: Slot) => boolean = () => true,
): Promise<Result<{ slot: Slot }>> {
  const slot = (await matchingOpenings(wanted, when)).find(isNew);
  return slot ? ok({ slot }) : noOpening(wanted, when);
}
