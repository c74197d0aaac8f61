import { ok, type Result } from "@webmcp-reference/webmcp";
import { Temporal } from "temporal-polyfill";
import { readDate, refuse } from "./typed-date.ts";
import { MONTH } from "./typed-hours.ts";

/** Both ends are included. Without `last`, the days run on. */
export interface Days {
  first: Temporal.PlainDate;
  last?: Temporal.PlainDate;
}

export function readDay(text: string, today: Temporal.PlainDate, field: string): Result<Required<Days>> {
  const read = readDate(text, { field, today: today.toString(), prefer: "future" });
  if (!read.ok) return read;
  const day = Temporal.PlainDate.from(read.date);
  return ok({ first: day, last: day });
}

/** Reads lower-case text as a day or a run of days. */
export function readDays(typed: string, today: Temporal.PlainDate, field: string): Result<Days> {
  // chrono would swap the ends of a range that is backwards, so each is read alone.
  const text = typed
    .replace(/^between (.+) and /, "$1 to ")
    .replace(new RegExp(String.raw`^(${MONTH}) (\d\d?) ?(?:-|to) ?(\d\d?)$`), "$1 $2 to $1 $3")
    .replace(new RegExp(String.raw`^(\d\d?) ?(?:-|to) ?(\d\d?) (${MONTH})$`), "$1 $3 to $2 $3");
  const period = readPeriod(text, today);
  if (period) return ok(period);

  const [, bound, bounded = text] = /^(from|after|before|by|until) (.+)$/.exec(text) ?? [];
  const [, opening = bounded, closing] =
    /^(.+?)(?: (?:to|through|until|-) |(?<=[a-z])-(?=[a-z]))(.+)$/.exec(bounded) ?? [];
  const start = readDay(opening, today, field);
  if (!start.ok) return start;
  const { first } = start;
  if (closing) {
    // Said on a Friday, "Monday to Friday" ends a week from now.
    const end = readDay(closing, /^(today|tomorrow|next |in )/.test(closing) ? today : first, field);
    if (!end.ok) return end;
    if (first.until(end.last).sign >= 0) return ok({ first, last: end.last });
    return refuse(field, `"${text}" ends before it starts. Put the earlier day first.`);
  }
  const edge = first.add({ days: bound === "after" ? 1 : bound === "before" ? -1 : 0 });
  if (bound === "from" || bound === "after") return ok({ first: edge });
  return ok({ first: bound ? today : edge, last: edge });
}

/** Weeks, weekends and months. chrono would give a single day within each. A week ends on Sunday. */
function readPeriod(text: string, today: Temporal.PlainDate): Days | undefined {
  const [, which, unit] = /^(?:(this|next|last) )?(week|weekend|month)$/.exec(text) ?? [];
  const ahead = which === "next" ? 1 : which === "last" ? -1 : 0;
  if (unit?.startsWith("week")) {
    const sunday = today.add({ days: 7 - today.dayOfWeek + 7 * ahead });
    return { first: sunday.subtract({ days: unit === "weekend" ? 1 : 6 }), last: sunday };
  }
  if (!unit && !new RegExp(String.raw`^${MONTH}( \d{4})?$`).test(text)) return undefined;
  const month = readDay(unit ? "today" : `1 ${text}`, today.with({ day: 1 }).add({ months: ahead }), "month");
  return month.ok ? { first: month.first, last: month.first.with({ day: 31 }) } : undefined;
}
