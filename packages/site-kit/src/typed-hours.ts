// chrono reads each clock time, but is not left to find or join them: it takes "11-3pm" to start at 11 PM,
// drops "25:99" in silence, and makes "afternoon" a single moment.
import { ok, type Result } from "@webmcp-reference/webmcp";
import { casual } from "chrono-node/en";
import { refuse } from "./typed-date.ts";

/** Minutes after midnight. An `until` past 1,440 runs into the next day. */
export interface Hours {
  from: number;
  until: number;
}

export const DAY_MINUTES = 24 * 60;
export const ALL_DAY: Hours = { from: 0, until: DAY_MINUTES };
export const MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*";

const PARTS_OF_DAY: Record<string, Hours> = {
  morning: { from: 0, until: 12 * 60 },
  "before work": { from: 0, until: 9 * 60 },
  lunchtime: { from: 11.5 * 60, until: 14 * 60 },
  afternoon: { from: 12 * 60, until: 17 * 60 },
  evening: { from: 17 * 60, until: DAY_MINUTES },
};
const PART_OF_DAY = new RegExp(String.raw`\b(?:in the )?(${Object.keys(PARTS_OF_DAY).join("|")})s?\b`);
const NUMBERS = "one two three four five six seven eight nine ten eleven twelve".split(" ");
// 1430 is a time. 2030 is a year, unless the word before it says otherwise.
const FOUR_DIGITS =
  /(?<![\w/.:+]|\b\d\d?-)(?:(?<=(?:at|after|before|to) |-)|(?!20))([01]\d|2[0-3])([0-5]\d)\b(?![/.-]\d\d?\b)/g;

const FRACTION = "(?:half past|(?:a )?quarter (?:past|to)) ";
const CLOCK = String.raw`noon|midday|midnight|\d\d?(?:(?:[:.]\d\d){0,2} ?(?:[ap]m|o'?clock)|:\d\d(?::[\d.]+)?)`;
const PLAINLY_A_TIME = String.raw`(?:${FRACTION})?(?:${CLOCK})|${FRACTION}\d\d?`;
const TIME = String.raw`${PLAINLY_A_TIME}|(?<!${MONTH}\.? )\d\d?(?![:.]\d| (?:of )?${MONTH}| (?:day|week|month))`;
const alone = (pattern: string): RegExp => new RegExp(String.raw`(?<![\w/.:+-])(?:${pattern})(?![\w/:+-])`);
const RANGE = alone(`(?:from |between )?(${TIME}) ?(?:-|to|and|until|till) ?(${TIME})`);
const SINGLE = alone(`(after|from|before|by|until|at|around|@) ?(${TIME})|(${PLAINLY_A_TIME})`);

/** NaN if no clock shows this time. `likelyHalf` stands in for a missing am or pm. */
function minutesOf(time: string, likelyHalf?: string): number {
  const clock = time.replace(new RegExp(FRACTION), "").replace(/^((?:1[3-9]|2\d)[\d:]*) ?pm/, "$1");
  const start = casual.parse(`at ${clock}`).find(({ text }) => text.endsWith(clock))?.start;
  let hour = start?.get("hour") ?? NaN;
  if (/^[1-9][^m]*$/.test(clock) && hour <= 12) {
    // Few who say "at 3" mean three in the morning.
    const isPm = likelyHalf ? likelyHalf === "pm" : hour % 12 < 8;
    hour = (hour % 12) + (isPm ? 12 : 0);
  }
  const shift = time.includes("half") ? 30 : time.includes("past") ? 15 : time.includes("to") ? -15 : 0;
  return (hour * 60 + (start?.get("minute") ?? 0) + shift + DAY_MINUTES) % DAY_MINUTES;
}

function readRange(first: string, last: string, likelyHalf?: string): Hours {
  const until = minutesOf(last, likelyHalf);
  // "2-4pm" starts in the afternoon, and "11-3pm" does not.
  const sameHalf = minutesOf(first, until < 12 * 60 ? "am" : "pm");
  const from = sameHalf < until ? sameHalf : minutesOf(first);
  return { from, until: until > from ? until : until + DAY_MINUTES };
}

/** An open end stops where the part of the day does: "afternoon after 2" ends at 5. */
function readSingle(word: string, at: number, part = ALL_DAY): Hours {
  const { from, until } = at > part.from && at < part.until ? part : ALL_DAY;
  if (word === "after" || word === "from") return { from: at, until };
  if (["before", "by", "until"].includes(word)) return { from, until: at === 0 ? DAY_MINUTES : at };
  return word === "around" ? { from: Math.max(at - 60, 0), until: at + 60 } : { from: at, until: at + 1 };
}

/** Takes the time of day out of lower-case text. `rest` is left to name the days. */
export function takeHours(typed: string, field: string): Result<{ hours: Hours; rest: string }> {
  const spelled = typed
    .replace(/\bthis (?=morning|lunchtime|afternoon|evening)|\bto(?=night)/, "today ")
    .replace("lunch time", "lunchtime")
    .replace(/after work|\bnight\b/, "evening")
    .replace(/(?<=-\d\d)t(?=\d)/, " ")
    .replace(/([ap])\.m\.?/g, "$1m")
    .replace(FOUR_DIGITS, "$1:$2")
    .replace(/[a-z]+/g, (word) => String(NUMBERS.indexOf(word) + 1 || word));
  const part = PARTS_OF_DAY[PART_OF_DAY.exec(spelled)?.[1] ?? ""];
  const likelyHalf = part?.from === 0 ? "am" : part?.until === DAY_MINUTES ? "pm" : undefined;
  const text = spelled.replace(PART_OF_DAY, " ");
  if (/\b(hour|hr|minute|min)s?\b/.test(text))
    return refuse(field, 'counts hours or minutes. Give a clock time, such as "today after 3pm".');

  const range = RANGE.exec(text);
  const [phrase = "", first = "", second = "", single = ""] = range ?? SINGLE.exec(text) ?? [];
  const rest = text.replace(phrase, " ");
  // Left in, a second time would be read as part of the date and then dropped.
  if (new RegExp(`${PLAINLY_A_TIME}|${PART_OF_DAY.source}|half|past \\d|thirty`).test(rest))
    return refuse(field, 'has more than one time, or an unclear one. Write "3pm" or "11:00 to 15:00".');
  if (!phrase) return ok({ hours: part ?? ALL_DAY, rest });

  const hours = range
    ? readRange(first, second, likelyHalf)
    : readSingle(first, minutesOf(second || single, likelyHalf), part);
  return Number.isNaN(hours.from + hours.until)
    ? refuse(field, `has "${phrase}", which is not a time of day. Write it like 3pm or 15:00.`)
    : ok({ hours, rest });
}
