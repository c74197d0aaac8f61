import * as fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { readWhen } from "../../apps/booking/src/features/time/typed-when.ts";
import { readDue } from "../../apps/newspaper/src/features/paper/typed-due.ts";

const days = fc.constantFrom(
  "Feb 16",
  "2027-03-14",
  "16 July 2027",
  "the day after tomorrow",
  "next Tuesday",
);
const times = fc.oneof(
  fc.constantFrom(
    "half past two",
    "quarter to 8",
    "1430",
    "noon",
    "at 3",
    "9:30-10:00",
    "after work",
    "25:99",
  ),
  fc
    .tuple(fc.integer({ min: 1, max: 12 }), fc.constantFrom("am", "pm", ":30"))
    .map((parts) => parts.join("")),
);
const zones = fc.constantFrom(...Intl.supportedValuesOf("timeZone"));
const typedZones = fc.oneof(
  zones,
  fc.constantFrom("", "ET", "IST", "UTC+5:30", "Tokyo time", "India Standard Time"),
);
const nows = fc.integer({ min: Date.parse("2027-01-01"), max: Date.parse("2027-02-10") });

test("booking and the newspaper read the same text as the same instant, or refuse it alike", async () => {
  onTestFinished(() => vi.useRealTimers());
  let read = 0;
  await fc.assert(
    fc.property(fc.tuple(days, times, typedZones), zones, nows, (words, zone, now) => {
      vi.setSystemTime(now);
      const booking = readWhen(words.join(" "), { field: "due", now, zone });
      const newspaper = readDue(words.join(" "), zone);
      expect(newspaper.due?.at ?? newspaper.error).toBe(booking.when?.from ?? booking.error);
      if (booking.ok) read++;
    }),
    { seed: 1, numRuns: 400 },
  );
  expect(read).toBeGreaterThan(300);
});
