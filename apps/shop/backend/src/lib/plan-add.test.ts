import * as fc from "fast-check";
import { expect, test } from "vitest";
import { planAdd } from "./plan-add.ts";

const items = fc.array(
  fc.record({ variant_id: fc.constantFrom("bell", "mug", "cap"), quantity: fc.integer({ min: 1, max: 9 }) }),
);
const withSet = (held, wanted) =>
  new Map([...held, ...wanted.map((line) => [line.variant_id, line.quantity])]);

test("however far the first try got, a repeat leaves each item added once", async () => {
  await fc.assert(
    fc.asyncProperty(items, items, fc.nat(3), async (before, added, written) => {
      const held = withSet([], before);
      const wanted = planAdd(held, added);
      const interrupted = withSet(held, wanted.slice(0, written));

      const expected = new Map(held);
      for (const { variant_id, quantity } of added)
        expected.set(variant_id, (expected.get(variant_id) ?? 0) + quantity);
      expect(withSet(interrupted, planAdd(interrupted, added, { key: "k", wanted }))).toEqual(expected);
    }),
    { seed: 7 },
  );
});
