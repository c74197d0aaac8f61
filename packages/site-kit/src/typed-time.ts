import { matchKey, ok, type Result } from "@webmcp-reference/webmcp";
import { Temporal } from "temporal-polyfill";
import { sayDate } from "./say-date.ts";
import { refuse } from "./typed-date.ts";
import { readDay, readDays, type Days } from "./typed-days.ts";
import { ALL_DAY, DAY_MINUTES, takeHours, type Hours } from "./typed-hours.ts";
import { findZoneName, readZone, sayZone } from "./typed-zone.ts";

export interface TimeOptions {
  /** The argument's name, for the error. */
  field: string;
  now: number;
  /** The zone that goes without saying. */
  homeZone: string;
  /** The `timeZone` argument, as typed. It applies unless the text names a zone of its own. */
  zone?: string;
  /** An instant on the day that a time alone refers to. Without it, any day will do. */
  sameDayAs?: number;
  /** The instant that "the same time next week" counts from. */
  sameTimeAs?: number;
}

/** The instants from `from` up to `until` that lie within `hours` on the clocks of `zone`. */
export interface TypedTime {
  from: number;
  /** Infinity if no last day was named. */
  until: number;
  hours: Hours;
  only?: "weekdays" | "weekends";
  zone: string;
  /** Whether it names a single moment. */
  isExact: boolean;
  /** How it was understood, in full. */
  said: string;
}

// With a space, "2027-03-15 11:00-15:00" is a range of hours rather than a time and its offset.
const ISO_INSTANT = /^(?!\S+ \d\d:\d\d-[\d:]+$)\d{4}-\d\d-\d\d[t ]\d\d:[\d:.]+(z|[+-][\d:]+)(\[.+\])?$/;
const ZONE_ID = /\b[a-z]{2,}(?:\/[a-z][\w+-]+){1,2}|\b(?:utc|gmt) ?[+-][\d:]+|(?<=[\dm] )(\+[\d:]+|-\d{4}$)/;
const SAME_TIME = /\b(?:at )?(?:the )?same time\b/;
const KIND_OF_DAY = /\b(?:an?y? |on a )?(?:(weekday)s?|weekends)\b/;
const LOOSE_ENDS =
  /^(?:[ ,]|(?:at|on|in(?! \w+ (?:day|week|month))|the|for)\b)+|(?:[ ,.@-]|\b(?:at|on|in|the))+$/g;

/** Reads days, hours and a zone as people type them. It refuses rather than guesses. */
export function readTime(typed: string, options: TimeOptions): Result<TypedTime> {
  const { field, homeZone } = options;
  const usual = options.zone ? readZone(options.zone, "timeZone") : ok({ zone: homeZone });
  if (!usual.ok) return usual;
  const text = matchKey(typed).replace(/[–—−]/g, "-").replaceAll("’", "'");
  if (ISO_INSTANT.test(text)) {
    try {
      return exactly(Temporal.Instant.from(text).toZonedDateTimeISO(usual.zone), homeZone);
    } catch {
      return refuse(field, `"${typed}" names a day or a time of day that does not exist.`);
    }
  }
  // Looking up names is slow, so it waits until the text has proved to hold more than days and hours.
  const plain = readWords(text, usual.zone, options);
  const name = ZONE_ID.exec(text)?.[0] ?? (plain.ok ? undefined : findZoneName(text));
  if (!name) return plain;
  const named = readZone(name, field);
  const phrase = `\\(?(?:(?:i'?m|i am) )?(?:in )?(?<![a-z])${name.replaceAll("+", "\\+")}\\b(?:(?: standard| daylight| summer)? time)?\\)?`;
  return named.ok ? readWords(text.replace(new RegExp(phrase), " "), named.zone, options) : named;
}

function readWords(text: string, zone: string, options: TimeOptions): Result<TypedTime> {
  const { field, now, homeZone, sameDayAs, sameTimeAs } = options;
  const here = (instant: number): Temporal.ZonedDateTime =>
    Temporal.Instant.fromEpochMilliseconds(instant).toZonedDateTimeISO(zone);
  const kind = KIND_OF_DAY.exec(text);
  const only = kind ? (kind[1] ? "weekdays" : "weekends") : undefined;
  const earlier = sameTimeAs && SAME_TIME.test(text) ? here(sameTimeAs) : undefined;
  const sameClock = earlier?.toPlainTime().toString() ?? "";
  const taken = takeHours(text.replace(KIND_OF_DAY, " ").replace(SAME_TIME, sameClock), field);
  if (!taken.ok) return taken;
  const { hours } = taken;
  const rest = taken.rest.replace(/ +/g, " ").replace(LOOSE_ENDS, "");
  if (!earlier && SAME_TIME.test(text))
    return refuse(field, `has no earlier time to repeat. Name one, such as "${rest || "tomorrow"} at 3pm".`);

  const keptDay = sameDayAs && hours !== ALL_DAY && !only ? here(sameDayAs).toPlainDate() : undefined;
  let days: Result<Days> = ok({ first: keptDay ?? here(now).toPlainDate(), last: keptDay });
  if (earlier && /^next (day|week|month)$|(later|earlier)$/.test(rest))
    days = readDay(rest, earlier.toPlainDate(), field);
  else if (rest) days = readDays(rest, here(now).toPlainDate(), field);
  if (!days.ok) return days;

  const opening = days.first.toPlainDateTime().add({ minutes: hours.from });
  if (hours.until - hours.from === 1 && days.last?.equals(days.first) && !only)
    return readMoment(opening, zone, options);
  const closing = days.last?.toPlainDateTime().add({ minutes: hours.until }).toZonedDateTime(zone);
  const said = [sayDays(days), only, sayHours(hours), zone !== homeZone && sayZone(zone)];
  const from = opening.toZonedDateTime(zone).epochMilliseconds;
  const until = closing?.epochMilliseconds ?? Infinity;
  return ok({ from, until, hours, only, zone, isExact: false, said: said.filter(Boolean).join(", ") });
}

/** When the clocks change, a wall-clock time may happen twice or not at all. */
function readMoment(clock: Temporal.PlainDateTime, zone: string, options: TimeOptions): Result<TypedTime> {
  const earlier = clock.toZonedDateTime(zone, { disambiguation: "earlier" });
  const later = clock.toZonedDateTime(zone, { disambiguation: "later" });
  if (earlier.equals(later)) return exactly(earlier, options.homeZone);
  const asked = `${options.field} is ${sayMoment(clock)}, ${sayZone(zone)}, which`;
  const readings = [earlier, later].map((reading) => reading.toString({ timeZoneName: "never" }));
  return earlier.toPlainDateTime().equals(clock)
    ? refuse(asked, `happens twice as daylight saving ends. Write ${readings.join(" or ")}.`)
    : refuse(asked, "does not exist: daylight saving skips it. Choose another time.");
}

function exactly(moment: Temporal.ZonedDateTime, homeZone: string): Result<TypedTime> {
  const { epochMilliseconds: from, timeZoneId: zone } = moment;
  const said = sayMoment(moment.toPlainDateTime()) + (zone === homeZone ? "" : ` ${sayZone(zone)}`);
  return ok({ from, until: from + 1, hours: ALL_DAY, zone, isExact: true, said });
}

const CLOCK = new Intl.DateTimeFormat("en-US", { timeStyle: "short", timeZone: "UTC" });
// Runtimes disagree on the kind of space before "PM".
const sayClock = (minutes: number): string => CLOCK.format(minutes * 60_000).replace(/\s/, " ");
const sayMoment = (moment: Temporal.PlainDateTime): string =>
  `${sayDate(moment.toPlainDate().toString())} at ${sayClock(moment.hour * 60 + moment.minute)}`;

function sayDays({ first, last }: Days): string {
  const [opening = "", closing] = [first, last].map((day) => day && sayDate(day.toString()));
  return opening === closing ? opening : closing ? `${opening} to ${closing}` : `From ${opening}`;
}

function sayHours(hours: Hours): string {
  const [from, until] = [hours.from, hours.until].map(sayClock);
  if (hours.until - hours.from === 1) return `at ${from}`;
  if (hours.from === 0) return hours === ALL_DAY ? "" : `before ${until}`;
  return hours.until === DAY_MINUTES ? `from ${from}` : `${from} to ${until}`;
}
