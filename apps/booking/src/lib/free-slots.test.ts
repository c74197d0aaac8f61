import * as fc from "fast-check";
import { Temporal } from "temporal-polyfill";
import { expect, test } from "vitest";
import { DAY, HOUR, MINUTE } from "./policy.ts";
import { dayOf, freeSlots } from "./free-slots.ts";

// Among them: a half-hour change, a change at midnight, and offsets of 45 minutes.
const ZONES = [
  "America/Los_Angeles",
  "Europe/London",
  "Australia/Lord_Howe",
  "America/Santiago",
  "Pacific/Chatham",
  "Asia/Kathmandu",
];
const EVERY_DAY = [1, 2, 3, 4, 5, 6, 7];
const pad = (hour) => `${String(hour).padStart(2, "0")}:00`;

function mechanicWith(id, [starts, breakStarts, breakEnds, ends], weekdays = EVERY_DAY, daysOff = []) {
  const hours = {
    starts: pad(starts),
    breakStarts: pad(breakStarts),
    breakEnds: pad(breakEnds),
    ends: pad(ends),
  };
  return {
    id,
    name: id,
    role: "",
    services: [],
    daysOff,
    shifts: weekdays.map((weekday) => ({ weekday, ...hours })),
  };
}

const bench = fc.record({
  hours: fc
    .uniqueArray(fc.integer({ min: 4, max: 22 }), { minLength: 4, maxLength: 4 })
    .map((hours) => hours.toSorted((a, b) => a - b)),
  weekdays: fc.subarray(EVERY_DAY, { minLength: 4 }),
  daysOff: fc.subarray([0, 1, 2, 3], { maxLength: 1 }),
  jobs: fc.array(fc.tuple(fc.nat(30), fc.integer({ min: 1, max: 12 })), { minLength: 5, maxLength: 20 }),
});

/** Four days of a diary, around a change of the clocks where the zone has one. */
const scenario = fc
  .record({
    zone: fc.constantFrom(...ZONES),
    day: fc.integer({ min: 0, max: 3650 }),
    lead: fc.nat(3 * 96),
    minutes: fc.constantFrom(30, 45, 60, 90, 180),
    benches: fc.array(bench, { minLength: 1, maxLength: 3 }),
  })
  .map(({ zone, day, lead, minutes, benches }) => {
    const start = Temporal.Instant.fromEpochMilliseconds(Date.UTC(2026, 0, 1) + day * DAY).toZonedDateTimeISO(
      zone,
    );
    const from = (start.getTimeZoneTransition("next") ?? start).epochMilliseconds - lead * 15 * MINUTE;
    const mechanics = benches.map(({ hours, weekdays, daysOff }, index) =>
      mechanicWith(
        `m${index}`,
        hours,
        weekdays,
        daysOff.map((days) => dayOf(from, zone).add({ days }).toString()),
      ),
    );
    const busy = benches.flatMap(({ jobs }, index) => {
      let until = from - HOUR;
      return jobs.map(([gap, length]) => {
        const begins = until + gap * 15 * MINUTE;
        until = begins + length * 15 * MINUTE;
        return { staffId: `m${index}`, from: begins, until };
      });
    });
    return {
      diary: { zone, minutes, mechanics, busy: busy.toSorted((a, b) => a.from - b.from) },
      span: { from, until: from + 4 * DAY },
    };
  });

/** The slow, obvious way, with Intl in place of Temporal: read the wall clock at every quarter of an hour. */
function bruteForce({ zone, minutes, mechanics, busy }, span) {
  const wallClock = new Intl.DateTimeFormat("sv-SE", {
    timeZone: zone,
    dateStyle: "short",
    timeStyle: "short",
  });
  const slots = [];
  for (let start = span.from; start < span.until; start += 15 * MINUTE) {
    const end = start + minutes * MINUTE;
    const [day, begins] = wallClock.format(start).split(" ");
    const [lastDay, lastMinute] = wallClock.format(end - MINUTE).split(" ");
    const free = mechanics.find(({ id, shifts, daysOff }) => {
      const shift = shifts.find(({ weekday }) => weekday % 7 === new Date(day).getUTCDay());
      if (!shift || daysOff.includes(day) || lastDay !== day || !/[03]0$/.test(begins)) return false;
      const fits =
        (begins >= shift.starts && lastMinute < shift.breakStarts) ||
        (begins >= shift.breakEnds && lastMinute < shift.ends);
      return fits && !busy.some((job) => job.staffId === id && job.from < end && start < job.until);
    });
    if (free) slots.push({ start, day, mechanic: free });
  }
  return slots;
}

test("the slots are exactly those that a brute-force search finds, across zones and clock changes", async () => {
  let compared = 0;
  await fc.assert(
    fc.property(scenario, ({ diary, span }) => {
      const expected = bruteForce(diary, span);
      compared += expected.length;
      expect([...freeSlots(diary, span)]).toEqual(expected);
    }),
    { seed: 20270314, numRuns: 150 },
  );
  expect(compared).toBeGreaterThan(2000);
}, 60_000);

test.each([
  ["2027-03-14", 5],
  ["2027-06-13", 6],
  ["2027-11-07", 7],
])("a shift from midnight to 6 AM on %s holds %i real hours", (date, hours) => {
  const zone = "America/Los_Angeles";
  const from = Temporal.PlainDate.from(date).toZonedDateTime(zone).epochMilliseconds;
  const diary = { zone, minutes: 30, mechanics: [mechanicWith("owl", [0, 6, 20, 21])], busy: [] };
  expect([...freeSlots(diary, { from, until: from + 12 * HOUR })]).toHaveLength(hours * 2);
});

test("ten times the bookings cost at most ten times the reads of them", () => {
  const readsFor = (days) => {
    let reads = 0;
    const from = Date.UTC(2027, 0, 1);
    const busy = Array.from({ length: days * 12 }, (_, index) => {
      const job = { staffId: "m", from: from + index * 2 * HOUR, until: from + (index * 2 + 1) * HOUR };
      return new Proxy(job, { get: (target, key) => (reads++, target[key]) });
    });
    const diary = { zone: "UTC", minutes: 30, mechanics: [mechanicWith("m", [0, 12, 13, 23])], busy };
    expect([...freeSlots(diary, { from, until: from + days * DAY })]).toHaveLength(days * 22);
    return reads;
  };
  expect(readsFor(300) / readsFor(30)).toBeLessThan(10.1);
});
