import type { Options } from "#lib/options.ts";
import { colorName } from "./color-name.ts";
import { HANDOVERS } from "./warranty-arrange-handover.tool.ts";
import { PARTS, RIDEABLE, USES } from "./warranty-describe-fault.tool.ts";
import { mondayOf } from "./week.ts";

/** These dates belong to no zone. Reading and writing them in UTC leaves them as they are. */
const written = (dateTime: string, options: Intl.DateTimeFormatOptions): string =>
  new Date(`${dateTime}Z`).toLocaleString("en-US", { ...options, timeZone: "UTC" });
const day = (date: string): string => written(`${date}T00:00`, { dateStyle: "long" });
const labelIn = (options: Options) => (value: string) => options[value] ?? value;

const WORDING: Record<string, (value: string) => string> = {
  purchasedOn: day,
  lastServiced: (month) => written(`${month}-01T00:00`, { month: "long", year: "numeric" }),
  miles: (miles) => Number(miles).toLocaleString("en-US"),
  // The code stays, for matching a replacement.
  frameColor: (hex) => `${colorName(hex)} (${hex})`,
  parts: labelIn(PARTS),
  rideable: labelIn(RIDEABLE),
  urgency: (urgency) => `${urgency} of 5`,
  noticedAt: (at) => written(at, { dateStyle: "long", timeStyle: "short" }),
  uses: labelIn(USES),
  handover: labelIn(HANDOVERS),
  week(week) {
    const monday = mondayOf(week);
    return monday ? `Week of ${day(monday.toString())}` : week;
  },
  callAfter: (time) => `${written(`2000-01-01T${time}`, { timeStyle: "short" })}, Portland time`,
  loanBike: () => "Yes",
};

/** A checked answer as a person would write it. */
export const inWords = (name: string, value: string): string => WORDING[name]?.(value) ?? value;
