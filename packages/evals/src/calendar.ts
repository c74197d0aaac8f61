import { Temporal } from "temporal-polyfill";

/** The shop's own zone. The simulated person lives there too, whatever this machine's zone is. */
export const ZONE = "America/Los_Angeles";

export const today = (): Temporal.PlainDate => Temporal.Now.plainDateISO(ZONE);

/** A Wednesday past the booking site's eight weeks of samples, so that its diary is the same on every run. */
export function quietWednesday(from: Temporal.PlainDate): Temporal.PlainDate {
  const inTenWeeks = from.add({ weeks: 10 });
  return inTenWeeks.add({ days: 3 - inTenWeeks.dayOfWeek });
}

export const inWords = (day: Temporal.PlainDate): string =>
  day.toLocaleString("en-US", { dateStyle: "full" });
