import * as fc from "fast-check";
import { expect, test } from "vitest";
import { DAY } from "./policy.ts";
import { stretchesOf } from "./stretches.ts";

test("at most four stretches cover a year, with no gap and no overlap", async () => {
  await fc.assert(
    fc.property(fc.nat(2e12), fc.integer({ min: 1, max: 368 * DAY }), (from, length) => {
      const stretches = [...stretchesOf({ from, until: from + length })];
      expect(stretches.length).toBeLessThanOrEqual(4);
      expect([from, ...stretches.map(({ until }) => until)]).toEqual([
        ...stretches.map((stretch) => stretch.from),
        from + length,
      ]);
    }),
    { seed: 20270314 },
  );
});

test("a span that is empty, or ends before it starts, has no stretches", () => {
  expect([...stretchesOf({ from: 5, until: 5 }), ...stretchesOf({ from: 5, until: 1 })]).toEqual([]);
});
