import * as fc from "fast-check";
import { Temporal } from "temporal-polyfill";
import { expect, test } from "vitest";
import { quietWednesday } from "./calendar.ts";

test("the quiet day is always a Wednesday, past the samples and within the diary", () => {
  return fc.assert(
    fc.property(fc.nat(4000), (days) => {
      const from = Temporal.PlainDate.from("2026-01-01").add({ days });
      const quiet = quietWednesday(from);
      expect(quiet.dayOfWeek).toBe(3);
      expect(quiet.since(from).days).toBeGreaterThan(57);
      expect(quiet.since(from).days).toBeLessThan(365);
    }),
    { seed: 20_270_102 },
  );
});
