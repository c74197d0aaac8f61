import { Temporal } from "temporal-polyfill";
import { expect, test } from "vitest";
import { freeSlots } from "#lib/free-slots.ts";
import { WORKSHOP_ZONE as zone } from "#lib/policy.ts";
import { samplesFrom } from "./samples.ts";
import { MECHANICS } from "./seed-data.ts";

const first = Temporal.PlainDate.from("2027-01-01");

test("a date has the same samples whichever day the site starts on", () => {
  const later = samplesFrom(first.add({ days: 20 })).jobs;
  const overlap = samplesFrom(first).jobs.filter(({ from }) => later.some((job) => job.from <= from));
  expect(overlap.length).toBeGreaterThan(100);
  expect(later.slice(0, overlap.length)).toEqual(overlap);
});

test("for two years, every day has a tune-up free in the morning and another in the afternoon", () => {
  const full = [];
  for (let weeks = 0; weeks < 104; weeks += 8) {
    const today = first.add({ weeks });
    const { jobs, daysOff } = samplesFrom(today);
    const mechanics = MECHANICS.map((mechanic) => ({
      ...mechanic,
      daysOff: daysOff.filter(({ staffId }) => staffId === mechanic.id).map(({ day }) => day),
    }));
    const diary = { zone, minutes: 90, mechanics, busy: jobs.toSorted((a, b) => a.from - b.from) };
    for (let days = 0; days < 56; days++) {
      const at = (plainTime) =>
        today.add({ days }).toZonedDateTime({ timeZone: zone, plainTime }).epochMilliseconds;
      for (const [from, until] of [
        ["00:00", "12:00"],
        ["12:00", "17:00"],
      ]) {
        if (freeSlots(diary, { from: at(from), until: at(until) }).next().done)
          full.push(`${today.add({ days }).toString()} ${from}`);
      }
    }
  }
  expect(full).toEqual([]);
}, 60_000);
