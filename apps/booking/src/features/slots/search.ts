import { ALL_DAY } from "@webmcp-reference/site-kit/typed-hours";
import { defineAction, fail, ok, type Result } from "@webmcp-reference/webmcp";
import { loadWorkshop } from "#db/workshop.ts";
import { ownBooking } from "#features/bookings/own-bookings.ts";
import { readInZone } from "#features/time/read-in-zone.ts";
import { endOfDiary, isWithinHours, type When } from "#features/time/typed-when.ts";
import { matchJob } from "#features/workshop/match.ts";
import { dayOf } from "#lib/free-slots.ts";
import { WORKSHOP_ZONE } from "#lib/policy.ts";
import {
  matchingOpenings,
  nearestOpenings,
  openings,
  summarizeSlot,
  type SlotSummary,
  type Wanted,
} from "./openings.ts";
import { slotQuery, type SlotQuery } from "./schemas.ts";

const SLOTS_PER_PAGE = 6;

/** What an agent reads. */
export interface Found {
  service: string;
  searched: string;
  slots: SlotSummary[];
  nextPage?: number;
  nearest?: SlotSummary[];
}

/** What the page draws. Days are ISO dates in the workshop's zone. */
export interface Calendar {
  /** The search that led here, with ids in place of typed names. */
  query: SlotQuery;
  today: string;
  lastDay: string;
  day: string;
  freeByDay: Record<string, number>;
  slots: (SlotSummary & { isMatch: boolean })[];
  /** Set when the search was for certain hours. */
  searched?: string;
  nearest?: SlotSummary[];
}

export type SearchResult = Result<{ found: Found; calendar: Calendar }>;

export const searchSlots = defineAction(slotQuery, async ({ page = 1, ...query }): Promise<SearchResult> => {
  const job = matchJob(await loadWorkshop(), query);
  if (!job.ok) return job;
  const now = Date.now();
  const read = readInZone(query.when ?? "", query.timeZone, { field: "when", now });
  if (!read.ok) return read;
  const { when, yourZone } = read;
  const moving = query.moving === undefined ? undefined : await ownBooking(query.moving, now);
  if (moving && !moving.ok) return moving;

  const wanted = { ...job, now, moving: moving?.booking };
  // One more than a page shows whether another follows, without walking the whole year.
  const matches = await matchingOpenings(wanted, when, page * SLOTS_PER_PAGE + 1);
  const slots = matches.slice((page - 1) * SLOTS_PER_PAGE);
  if (slots.length === 0 && page > 1)
    return fail("invalid_input", `page ${page} is past the last page. Start at 1.`);
  const nearest = slots.length === 0 ? await nearestOpenings(wanted, when) : undefined;

  const found: Found = {
    service: job.service.name,
    searched: when.said,
    slots: slots.slice(0, SLOTS_PER_PAGE).map((slot) => summarizeSlot(slot, yourZone)),
    nextPage: slots.length > SLOTS_PER_PAGE ? page + 1 : undefined,
    nearest: nearest?.map((slot) => summarizeSlot(slot, yourZone)),
  };
  const month = await monthAround(slots[0]?.start ?? Math.max(when.from, now), wanted, when);
  const resolved = { ...query, service: job.service.id, staff: job.askedFor?.id };
  return ok({ found, calendar: { ...month, query: resolved, nearest: found.nearest } });
});

async function monthAround(instant: number, wanted: Wanted, when: When): Promise<Omit<Calendar, "query">> {
  const shown = dayOf(instant, WORKSHOP_ZONE);
  // A six-week grid starts up to six days before the first of the month.
  const gridDay = (days: number): number =>
    shown.with({ day: 1 }).add({ days }).toZonedDateTime(WORKSHOP_ZONE).epochMilliseconds;
  const byDay = Map.groupBy(
    await openings(wanted, { from: gridDay(-6), until: gridDay(42) }),
    (slot) => slot.day,
  );

  const isForCertainHours = when.isExact || when.hours !== ALL_DAY;
  const isMatch = (start: number): boolean =>
    isForCertainHours && start >= when.from && start < when.until && isWithinHours(when, start);
  return {
    today: dayOf(wanted.now, WORKSHOP_ZONE).toString(),
    lastDay: dayOf(endOfDiary(wanted.now) - 1, WORKSHOP_ZONE).toString(),
    day: shown.toString(),
    freeByDay: Object.fromEntries(byDay.entries().map(([day, slots]) => [day, slots.length])),
    slots: (byDay.get(shown.toString()) ?? []).map((slot) => ({
      ...summarizeSlot(slot),
      isMatch: isMatch(slot.start),
    })),
    searched: isForCertainHours ? when.said : undefined,
  };
}
