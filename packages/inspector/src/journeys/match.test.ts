import * as fc from "fast-check";
import { expect, test } from "vitest";
import { judge, mismatch } from "./match.ts";
import { concrete } from "./values.ts";

const SEEDED = { seed: 7, numRuns: 300 };
const plainJson = fc.jsonValue().filter((value) => !JSON.stringify(value).includes('"$'));

test.each([
  [{ $pattern: "^a.c$" }, "abc", "abcd"],
  [{ $pattern: "(?i)^colou?r$" }, "COLOR", "colors"],
  [{ $pattern: "1" }, "1", 1],
  [{ $contains: "ell" }, "bell", ["ell"]],
  [{ $gt: 1 }, 2, 1],
  [{ $gte: 1 }, 1, "1"],
  [{ $lt: 1 }, 0, 1],
  [{ $gte: 0, $lte: 1 }, 1, 2],
  [{ $type: "object" }, {}, []],
  [{ $type: "array" }, [], null],
  [{ $type: "null" }, null, {}],
  [{ a: { $any: true } }, { a: null }, { b: 1 }],
  [{ toString: { $any: true } }, { toString: 1 }, {}],
  [
    [1, { a: 2 }],
    [1, { a: 2, b: 3 }],
    [1, { a: 2 }, 3],
  ],
  [{}, { a: 1 }, []],
  [null, null, "null"],
])("%j takes %j and not %j", (expected, good, bad) => {
  expect(mismatch(expected, good)).toBeUndefined();
  expect(mismatch(expected, bad)).toMatch(/^result/);
});

test("a value matches itself and any superset, and a missing member is named", async () => {
  await fc.assert(
    fc.property(plainJson, plainJson, (a, b) => {
      expect(mismatch({ a }, structuredClone({ a, b }))).toBeUndefined();
      expect(mismatch({ a, b }, { a })).toBe("result.b is missing.");
    }),
    SEEDED,
  );
});

test("values that match both ways are equal", async () => {
  const small = fc.jsonValue({ maxDepth: 2, stringUnit: fc.constant("a") });
  await fc.assert(
    fc.property(small, small, (a, b) => {
      if (!mismatch(a, b) && !mismatch(b, a)) expect(JSON.stringify(a).length).toBe(JSON.stringify(b).length);
    }),
    SEEDED,
  );
});

test("a refusal passes only where it is expected", () => {
  const refusal = { ok: false, code: "conflict", error: "Taken.", slots: [] };
  expect(judge(undefined, refusal)).toBe("The tool refused: Taken.");
  expect(judge({ slots: { $type: "array" } }, refusal)).toBe("The tool refused: Taken.");
  expect(judge({ code: "not_found" }, refusal)).toMatch(/Taken\. result\.code should be "not_found"/);
  expect(judge({ code: "conflict" }, refusal)).toBeUndefined();
  expect(judge({ ok: false }, { ok: true })).toMatch(/result\.ok/);
});

test("what the script sends is the value written, or the one referred to", async () => {
  await fc.assert(
    fc.property(plainJson, (value) => {
      const results = new Map([
        ["a", {}],
        ["a.b", { list: [value] }],
      ]);
      expect(JSON.stringify(concrete(value, results))).toBe(JSON.stringify(value));
      expect(concrete([{ $from: "a.b.list.0" }], results)).toEqual([value]);
    }),
    SEEDED,
  );
  expect(concrete({ q: { $contains: "bell" } }, new Map())).toEqual({ q: "bell" });
  expect(() => concrete({ $type: "string", $from: "a.n" }, new Map([["a", { n: 1 }]]))).toThrow(
    "a.n should be",
  );
});

test.each([
  [{ $first: { n: 1 } }, [{ n: 1 }, { n: 2 }], true],
  [{ $first: { n: 2 } }, [{ n: 1 }, { n: 2 }], false],
  [{ $first: { $any: true } }, [], false],
  [{ $none: { n: { $gt: 2 } } }, [{ n: 1 }, { n: 2 }], true],
  [{ $none: { n: 2 } }, [{ n: 1 }, { n: 2 }], false],
  [{ $none: "a" }, "b", false],
])("%j against %j matches: %s", (expected, actual, matches) => {
  expect(mismatch(expected, actual) === undefined).toBe(matches);
});
