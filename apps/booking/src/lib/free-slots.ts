import { Temporal } from "temporal-polyfill";
import { DAY, MINUTE, SLOT_STEP_MINUTES } from "./policy.ts";
import type { Mechanic } from "./workshop.ts";

/** Instants in milliseconds. `until` is outside the span, so one job may start as another ends. */
export interface Span {
  from: number;
  until: number;
}

export interface Busy extends Span {
  staffId: string;
}

export interface Slot {
  start: number;
  /** The ISO date in the diary's zone. */
  day: string;
  mechanic: Mechanic;
}

export interface Diary {
  zone: string;
  /** The length of the job. */
  minutes: number;
  /** In order of preference. */
  mechanics: Mechanic[];
  /** Each mechanic's in order of start. */
  busy: Busy[];
}

export function dayOf(instant: number, zone: string): Temporal.PlainDate {
  return Temporal.Instant.fromEpochMilliseconds(instant).toZonedDateTimeISO(zone).toPlainDate();
}

/** A day in a zone. Wall-clock times become instants here, and all later arithmetic is on instants. */
export interface WorkDay {
  isoDay: string;
  weekday: number;
  /** The instant at which the next day begins. */
  ends: number;
  at: (plainTime: string) => number;
}

export function workDay(day: Temporal.PlainDate, timeZone: string): WorkDay {
  const midnight = day.toZonedDateTime(timeZone);
  const [start, ends] = [
    midnight.epochMilliseconds,
    day.add({ days: 1 }).toZonedDateTime(timeZone).epochMilliseconds,
  ];
  const keepsItsClocks = ends - start === DAY;
  // Converting is slow, and only a day on which the clocks change needs more than a sum.
  const at = (plainTime: string): number =>
    keepsItsClocks
      ? start + Date.parse(`1970-01-01T${plainTime}Z`)
      : day.toZonedDateTime({ timeZone, plainTime }).epochMilliseconds;
  return { isoDay: day.toString(), weekday: day.dayOfWeek, ends, at };
}

/** Working a day out costs more than searching it, and every search asks about the same year. */
const knownDays = new Map<string, WorkDay>();

function* workDaysOf({ from, until }: Span, zone: string): Generator<WorkDay, undefined> {
  for (let begins = dayOf(from, zone).toZonedDateTime(zone).epochMilliseconds; begins <= until;) {
    const key = `${zone} ${begins}`;
    const day = knownDays.get(key) ?? workDay(dayOf(begins, zone), zone);
    knownDays.set(key, day);
    yield day;
    begins = day.ends;
  }
}

/** The two halves of a shift. */
export function workingSpans(mechanic: Mechanic, { isoDay, weekday, at }: WorkDay): Span[] {
  const shift = mechanic.shifts.find((one) => one.weekday === weekday);
  if (!shift || mechanic.daysOff.includes(isoDay)) return [];
  return [
    { from: at(shift.starts), until: at(shift.breakStarts) },
    { from: at(shift.breakEnds), until: at(shift.ends) },
  ];
}

/** Must be asked about ever later spans. It never looks back, which keeps a search linear in the bookings. */
function clashFinder(busy: Busy[]): (job: Span) => boolean {
  let next = 0;
  return ({ from, until }) => {
    while ((busy[next]?.until ?? Infinity) <= from) next++;
    return (busy[next]?.from ?? Infinity) < until;
  };
}

/** Each free start within `span`, earliest first, with the first mechanic who is free then. Lazy, a day at a time. */
export function* freeSlots(
  { zone, minutes, mechanics, busy }: Diary,
  span: Span,
): Generator<Slot, undefined> {
  const length = minutes * MINUTE;
  const busyByStaff = Map.groupBy(busy, ({ staffId }) => staffId);
  const benches = mechanics.map((mechanic) => ({
    mechanic,
    clashes: clashFinder(busyByStaff.get(mechanic.id) ?? []),
  }));

  for (const today of workDaysOf(span, zone)) {
    const slots = new Map<number, Slot>();
    for (const { mechanic, clashes } of benches) {
      for (const working of workingSpans(mechanic, today)) {
        for (let start = working.from; start + length <= working.until; start += SLOT_STEP_MINUTES * MINUTE) {
          const isWanted = start >= span.from && start < span.until && !slots.has(start);
          if (isWanted && !clashes({ from: start, until: start + length }))
            slots.set(start, { start, day: today.isoDay, mechanic });
        }
      }
    }
    yield* [...slots.values()].sort((a, b) => a.start - b.start);
  }
}
