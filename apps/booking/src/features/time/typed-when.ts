import { refuse } from "@webmcp-reference/site-kit/typed-date";
import { ALL_DAY } from "@webmcp-reference/site-kit/typed-hours";
import { readTime, type TimeOptions, type TypedTime } from "@webmcp-reference/site-kit/typed-time";
import { ok, type Result } from "@webmcp-reference/webmcp";
import { Temporal } from "temporal-polyfill";
import { dayOf } from "#lib/free-slots.ts";
import { DAY, DAYS_BOOKABLE_AHEAD, WORKSHOP_ZONE } from "#lib/policy.ts";
import { say } from "./say.ts";

/** The starts that a person would accept. */
export type When = TypedTime;
export type Reading = Omit<TimeOptions, "homeZone" | "sameTimeAs">;

const ANY_TIME =
  /\b(?:(?:first|next|earliest|soonest) (?:available|free|open)(?: (?:slot|time|appointment))?|earliest|soonest|asap|as soon as possible|any ?(?:time|day)|whenever|sometime)\b/gi;

/** The sites' shared reading of a time, kept within the diary. */
export function readWhen(typed: string, reading: Reading): Result<{ when: When }> {
  const { field, now, sameDayAs: sameTimeAs } = reading;
  const read = readTime(typed.replace(ANY_TIME, " "), { ...reading, homeZone: WORKSHOP_ZONE, sameTimeAs });
  if (!read.ok) return read;
  const said = read.isExact ? say(read.from, "full", read.zone) : read.said;
  const end = endOfDiary(now);
  if (read.until <= now)
    return refuse(field, `is in the past: ${said}. It is now ${say(now, "full", read.zone)}.`);
  if (read.from >= end)
    return refuse(field, `is too far off: ${said}. The last day to book is ${say(end - 1, "day")}.`);
  return ok({ when: { ...read, until: Math.min(read.until, end + DAY), said } });
}

export function endOfDiary(now: number): number {
  const firstDayAfter = dayOf(now, WORKSHOP_ZONE).add({ days: DAYS_BOOKABLE_AHEAD + 1 });
  return firstDayAfter.toZonedDateTime(WORKSHOP_ZONE).epochMilliseconds;
}

export function isWithinHours({ hours, only, zone }: When, instant: number): boolean {
  if (hours === ALL_DAY && !only) return true;
  const clock = Temporal.Instant.fromEpochMilliseconds(instant).toZonedDateTimeISO(zone).toPlainDateTime();
  // Hours that run past midnight belong to the day on which they open.
  const { hour, minute, dayOfWeek } = clock.subtract({ minutes: hours.from });
  return hour * 60 + minute < hours.until - hours.from && only !== (dayOfWeek > 5 ? "weekdays" : "weekends");
}
