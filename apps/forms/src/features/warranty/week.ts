import { Temporal } from "temporal-polyfill";

/** The first day of an ISO week such as `2027-W11`. Only some years have a week 53. */
export function mondayOf(isoWeek: string): Temporal.PlainDate | undefined {
  const [year = 0, week = 0] = isoWeek.split("-W").map(Number);
  // January 4 is always in week 1.
  const fourth = new Temporal.PlainDate(year, 1, 4);
  const monday = fourth.subtract({ days: fourth.dayOfWeek - 1 }).add({ weeks: week - 1 });
  return monday.weekOfYear === week ? monday : undefined;
}
