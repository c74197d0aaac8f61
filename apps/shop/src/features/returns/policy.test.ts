import * as fc from "fast-check";
import { expect, test } from "vitest";
import { returnWindow } from "./policy.ts";

const day = (number) => new Date(number * 86_400_000).toISOString().slice(0, 10);

test("only a shipped order can be returned, up to and including the thirtieth day", () => {
  const status = fc.constantFrom("processing", "shipped", "canceled");
  return fc.assert(
    fc.property(fc.nat(30_000), fc.integer({ min: 27, max: 33 }), status, (shipped, age, status) => {
      const { canReturn } = returnWindow({ status, shippedOn: day(shipped) }, day(shipped + age));
      expect(canReturn).toBe(status === "shipped" && age <= 30);
    }),
    { seed: 5 },
  );
});
