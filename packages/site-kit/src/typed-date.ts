import { fail, matchKey, ok, type Failure, type Result } from "@webmcp-reference/webmcp";
import { casual } from "chrono-node/en";
import { sayDate } from "./say-date.ts";

export interface DateOptions {
  /** The argument's name, for the error. */
  field: string;
  /** As YYYY-MM-DD, in the zone that "tomorrow" should be read in. */
  today: string;
  /** Which "Mar 15" or "Tuesday" is meant. By default, the nearest. */
  prefer?: "future" | "past";
}

const DAY_AND_MONTH = /^\D*(0?[1-9]|1[0-2])[/.-](0?[1-9]|1[0-2])(?:[/.-](\d{4}|\d{2}))?(?: |$)/;
const MONTH_AND_DAY = new Intl.DateTimeFormat("en-US", { month: "long", day: "numeric", timeZone: "UTC" });

export const refuse = (subject: string, why: string): Failure => fail("invalid_input", `${subject} ${why}`);

/** Reads one calendar date as people type it, and gives it as YYYY-MM-DD. It refuses rather than guesses. */
export function readDate(typed: string, options: DateOptions): Result<{ date: string; said: string }> {
  const { field, today, prefer } = options;
  const subject = `${field} "${typed}"`;
  const phrase = matchKey(typed)
    .replace(/^(on|by|due) |[.,]$/g, "")
    .replace(/^day /, "the day ");
  const readings = bothReadings(phrase);
  if (readings) return refuse(subject, `could be ${readings}. Write the month as a word, or use YYYY-MM-DD.`);

  const reference = new Date(`${today}T12:00`);
  // Told to look forward, chrono does so even for "last Tuesday".
  const forwardDate = prefer === "future" && !/\b(last|past)\b/.test(phrase);
  const [match] = casual.parse(phrase, reference, { forwardDate });
  // chrono picks dates out of prose, and would take "30 February 2027" for plain "February 2027".
  const start = match?.text === phrase && !match.end ? match.start : undefined;
  const namesDay = start?.isCertain("day") || start?.isCertain("weekday");
  // Only the day is known here, so "in two hours" has no answer.
  if (!start || !namesDay || start.tags().has("result/relativeDateAndTime")) {
    return namesMissingDay(phrase, reference)
      ? refuse(subject, "is not on the calendar: that month does not have that day.")
      : refuse(subject, 'is not a single date. Use a form such as 2027-03-15, 15 March 2027 or "tomorrow".');
  }

  const found = new Date(0);
  found.setUTCFullYear(start.get("year") ?? NaN, (start.get("month") ?? NaN) - 1, start.get("day") ?? NaN);
  if (!/^\d{4}-/.test(found.toJSON())) return refuse(subject, "is too far away. Use a year of four digits.");
  if (prefer === "past" && found > new Date(today) && !start.isCertain("year")) {
    if (start.isCertain("day")) found.setUTCFullYear(found.getUTCFullYear() - 1);
    else found.setUTCDate(found.getUTCDate() - 7);
  }
  const date = found.toISOString().slice(0, 10);
  return start.isCertain("weekday") && start.get("weekday") !== found.getUTCDay()
    ? refuse(subject, `names the wrong weekday: that date is ${sayDate(date)}.`)
    : ok({ date, said: sayDate(date) });
}

/** "03/04/2027" is in March for some people and in April for others. */
function bothReadings(phrase: string): string | undefined {
  const [, left, right, year] = DAY_AND_MONTH.exec(phrase) ?? [];
  if (!left || Number(left) === Number(right)) return undefined;
  const say = (month?: string, day?: string): string =>
    MONTH_AND_DAY.format(Date.UTC(2000, Number(month) - 1, Number(day))) + (year ? `, ${year}` : "");
  return `${say(left, right)} or ${say(right, left)}`;
}

function namesMissingDay(phrase: string, reference: Date): boolean {
  const earlier = phrase.replace(/(?<![\d:])(29|30|31)(?![\d:])/, "28");
  const [match] = casual.parse(earlier, reference);
  return earlier !== phrase && match?.text === earlier && !match.end && match.start.get("day") === 28;
}
