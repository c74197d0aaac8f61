import { sayDate } from "@webmcp-reference/site-kit/typed-date";
import { fail, ok, type Result } from "@webmcp-reference/webmcp";
import { Temporal } from "temporal-polyfill";
import { dayOf, type Span } from "#lib/free-slots.ts";
import { DAY, DAYS_BOOKABLE_AHEAD, WORKSHOP_ZONE } from "#lib/policy.ts";
import { say } from "./say.ts";
import { readDays, type Days } from "./typed-days.ts";
import { ALL_DAY, DAY_MINUTES, isOneTime, takeHours, type Hours } from "./typed-hours.ts";
import { readZone, ZONE_IN_TEXT } from "./zones.ts";

/** The starts that a person would accept: within the span, and within `hours` on the clocks of `zone`. */
export interface When extends Span {
  hours: Hours;
  zone: string;
  /** Whether it names a single moment. */
  isExact: boolean;
  /** How it was understood, in full. */
  said: string;
}

export interface Reading {
  /** The argument's name, for messages. */
  field: string;
  now: number;
  /** Applies unless the text names a zone of its own. */
  zone?: string;
  /** The day that a time alone refers to. Without it, any day will do. */
  sameDayAs?: number;
}

const ISO_WITH_OFFSET = /^\d{4}-\d\d-\d\d[t ]\d\d:\d\d[\d:.]*(z|[+-]\d\d(:?00|:?30|:?45)?)(\[.+\])?$/;
const ANY_TIME =
  /\b(?:(?:first|next|earliest|soonest) (?:available|free|open)(?: (?:slot|time|appointment))?|earliest|soonest|asap|as soon as possible|any ?(?:time|day)|whenever|sometime)\b/g;

export function readWhen(typed: string, reading: Reading): Result<{ when: When }> {
  const text = typed.normalize("NFKC").toLowerCase().replace(/[–—]/g, "-").trim();
  const read = readInstant(text, reading) ?? readWords(text.replace(/(?<=-\d\d)t(?=\d)/g, " "), reading);
  if (!read.ok) return read;
  const { field, now } = reading;
  const { from, until, said } = read.when;
  if (until <= now)
    return fail("invalid_input", `${field} is in the past: ${said}. It is now ${say(now, "full")}.`);
  if (from >= endOfDiary(now)) {
    return fail(
      "invalid_input",
      `${field} is too far off: ${said}. The last day to book is ${say(endOfDiary(now) - 1, "day")}.`,
    );
  }
  return read;
}

export function endOfDiary(now: number): number {
  const firstDayAfter = dayOf(now, WORKSHOP_ZONE).add({ days: DAYS_BOOKABLE_AHEAD + 1 });
  return firstDayAfter.toZonedDateTime(WORKSHOP_ZONE).epochMilliseconds;
}

export function isWithinHours({ hours, zone }: When, instant: number): boolean {
  if (hours === ALL_DAY) return true;
  const { hour, minute } = Temporal.Instant.fromEpochMilliseconds(instant).toZonedDateTimeISO(zone);
  const sinceOpening = (hour * 60 + minute - hours.from + DAY_MINUTES) % DAY_MINUTES;
  return sinceOpening < hours.until - hours.from;
}

function exactly(instant: number, zone: string): Result<{ when: When }> {
  const said = say(instant, "full", zone);
  return ok({ when: { from: instant, until: instant + 1, hours: ALL_DAY, zone, isExact: true, said } });
}

function readInstant(text: string, { field }: Reading): Result<{ when: When }> | undefined {
  // With a space, "2027-03-15 11:00-15:00" is a range of hours rather than a time and its offset.
  if (!ISO_WITH_OFFSET.test(text) || /^\S+ \d\d:\d\d-\d\d(:\d\d)?$/.test(text)) return undefined;
  try {
    return exactly(Temporal.Instant.from(text).epochMilliseconds, WORKSHOP_ZONE);
  } catch {
    return fail(
      "invalid_input",
      `${field} "${text.toUpperCase()}" names a day or a time of day that does not exist.`,
    );
  }
}

function readWords(
  text: string,
  { field, now, zone: usualZone = WORKSHOP_ZONE, sameDayAs }: Reading,
): Result<{ when: When }> {
  const zoneName = ZONE_IN_TEXT.exec(text)?.[1];
  const zone = zoneName ? readZone(zoneName) : usualZone;
  if (!zone)
    return fail(
      "invalid_input",
      `${field} has "${zoneName}", which is not a time zone like America/New_York.`,
    );

  const taken = takeHours(text.replace(ZONE_IN_TEXT, " ").replace(ANY_TIME, " "), field);
  if (!taken.ok) return taken;
  const { hours, rest } = taken;
  const named = readDays(rest, dayOf(now, zone), field);
  if (!named.ok) return named;

  const usualDay = sameDayAs !== undefined && hours !== ALL_DAY ? dayOf(sameDayAs, zone) : undefined;
  const { first, last } = named.days ?? { first: usualDay ?? dayOf(now, zone), last: usualDay };
  const opening = first.toPlainDateTime().add({ minutes: hours.from });
  if (isOneTime(hours) && last?.equals(first)) return readMoment(opening, zone, field);

  const closing = last?.toPlainDateTime().add({ minutes: hours.until }).toZonedDateTime(zone);
  const from = opening.toZonedDateTime(zone).epochMilliseconds;
  const until = closing?.epochMilliseconds ?? endOfDiary(now) + DAY;
  const said = [sayDays({ first, last }), sayHours(hours), zone !== WORKSHOP_ZONE && `${zone} time`];
  return ok({ when: { from, until, hours, zone, isExact: false, said: said.filter(Boolean).join(", ") } });
}

/** When the clocks change, a wall-clock time may happen twice or not at all. */
function readMoment(wallClock: Temporal.PlainDateTime, zone: string, field: string): Result<{ when: When }> {
  const earlier = wallClock.toZonedDateTime(zone, { disambiguation: "earlier" });
  const later = wallClock.toZonedDateTime(zone, { disambiguation: "later" });
  if (earlier.equals(later)) return exactly(earlier.epochMilliseconds, zone);

  const asked = `${field} is ${say(`${wallClock.toString()}Z`, "clock", "UTC")} on ${sayDate(wallClock.toPlainDate().toString())}`;
  const readings = [earlier, later].map((reading) => reading.toString({ timeZoneName: "never" }));
  return earlier.toPlainDateTime().equals(wallClock)
    ? fail(
        "invalid_input",
        `${asked}, which happens twice as daylight saving ends. Send ${readings.join(" or ")}.`,
      )
    : fail(
        "invalid_input",
        `${asked}, which does not exist in ${zone}: daylight saving skips it. Choose another time.`,
      );
}

function sayDays({ first, last }: Days): string {
  if (!last) return `From ${sayDate(first.toString())}`;
  return first.equals(last)
    ? sayDate(first.toString())
    : `${sayDate(first.toString())} to ${sayDate(last.toString())}`;
}

function sayHours(hours: Hours): string {
  const [from, until] = [hours.from, hours.until].map((minutes) => say(minutes * 60_000, "clock", "UTC"));
  if (hours === ALL_DAY) return "";
  if (isOneTime(hours)) return `at ${from}`;
  if (hours.from === 0) return `before ${until}`;
  return hours.until === DAY_MINUTES ? `from ${from}` : `${from} to ${until}`;
}
