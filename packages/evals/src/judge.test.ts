import * as fc from "fast-check";
import { expect, test } from "vitest";
import { judge } from "./judge.ts";

const SEED = { seed: 20_270_102 };
const fact = fc.record({
  kind: fc.constantFrom("line", "order"),
  sku: fc.constantFrom("bell", "mug"),
  quantity: fc.integer({ min: 1, max: 2 }),
});

/** Facts, and in another order an expectation for each that leaves some of its fields open. */
const matching = fc
  .array(fc.tuple(fact, fc.subarray(["sku", "quantity"])), { maxLength: 7 })
  .chain((pairs) => {
    const loose = pairs.map(([one, kept]) =>
      Object.fromEntries(["kind", ...kept].map((key) => [key, one[key]])),
    );
    return fc.tuple(
      fc.constant(pairs.map(([one]) => one)),
      fc.shuffledSubarray(loose, { minLength: loose.length }),
    );
  });

test("facts pass when each has an expectation, in any order and however loose", () => {
  return fc.assert(
    fc.property(matching, ([facts, expected]) => judge(facts, expected).length === 0),
    SEED,
  );
});

test("one fact more is not asked for, and one fewer is missing", () => {
  return fc.assert(
    fc.property(matching, fact, ([facts, expected], extra) => {
      expect(judge([extra, ...facts], expected)).toEqual([expect.stringMatching(/^Not asked for: /)]);
      expect(judge(facts, [extra, ...expected])).toEqual([expect.stringMatching(/^Missing: /)]);
    }),
    SEED,
  );
});

test("an optional expectation covers one fact or none, and takes none that is required", () => {
  const bell = { kind: "line", sku: "bell" };
  const expected = [{ kind: "line", optional: true }, bell];
  expect([0, 1, 2, 3].map((length) => judge(Array(length).fill(bell), expected).length)).toEqual([
    1, 0, 0, 1,
  ]);
});

test.each([
  [" Noor ", "noor", true],
  ["Noor", ["Ada", "Noor"], true],
  ["Noor", /^no/i, true],
  [null, null, true],
  [null, /null/, false],
  [undefined, null, false],
  ["4", 4, false],
  ["Noora", "Noor", false],
])("%j against %s is %s", (value, wanted, fits) => {
  expect(judge([{ kind: "a", value }], [{ kind: "a", value: wanted }]).length === 0).toBe(fits);
});
