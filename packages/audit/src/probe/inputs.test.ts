import { Ajv2020 } from "ajv/dist/2020.js";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { badInputs } from "./bad-inputs.ts";
import { goodInputs } from "./good-input.ts";
import { KnownValues } from "./known-values.ts";
import { oversizeInput, plantedInputs, unknownInput } from "./planted-inputs.ts";

const SEEDED = { seed: 16, numRuns: 120 };
const sourceOf = (inputSchema, seed = 1) => ({
  tool: { name: "add_books", inputSchema, annotations: {} },
  known: new KnownValues(),
  seed,
});

const leaf = fc.oneof(
  fc
    .tuple(fc.nat(30), fc.integer({ min: 1, max: 30 }))
    .map(([low, more]) => ({ type: "string", minLength: low, maxLength: low + more })),
  fc
    .tuple(fc.integer({ min: -50, max: 50 }), fc.nat(20))
    .map(([low, more]) => ({ type: "integer", minimum: low, maximum: low + more })),
  fc.constantFrom(
    { type: "boolean" },
    { type: "number", exclusiveMinimum: 0, exclusiveMaximum: 1 },
    { type: "string", enum: ["S", "M"] },
    { type: "string", pattern: "^[A-Z]{2}-\\d{4}$" },
    { anyOf: [{ type: "string", maxLength: 3 }, { type: "null" }] },
  ),
);
const objectOf = (part) =>
  fc
    .dictionary(fc.constantFrom("title", "email", "size", "date", "url"), fc.tuple(part, fc.boolean()), {
      minKeys: 1,
      noNullPrototype: true,
    })
    .map((all) => ({
      type: "object",
      properties: Object.fromEntries(Object.entries(all).map(([name, [schema]]) => [name, schema])),
      required: Object.keys(all).filter((name) => all[name][1]),
    }));
const schemas = objectOf(
  fc.oneof(
    leaf,
    objectOf(leaf),
    leaf.map((items) => ({ type: "array", items, maxItems: 4 })),
  ),
);

test("every good input fits its schema, every bad one breaks it, and a seed repeats them", async () => {
  const ajv = new Ajv2020();
  await fc.assert(
    fc.property(schemas, fc.integer({ min: 1, max: 99 }), (schema, seed) => {
      const isValid = ajv.compile(schema);
      const good = goodInputs(sourceOf(schema, seed));
      const bad = badInputs(sourceOf(schema, seed), good[0]);
      expect(good.filter((input) => !isValid(input))).toEqual([]);
      expect(bad.length).toBeGreaterThan(0);
      expect(bad.filter(({ input }) => isValid(input))).toEqual([]);
      expect(goodInputs(sourceOf(schema, seed))).toEqual(good);
    }),
    SEEDED,
  );
});

const KEYWORDS =
  "type properties items required enum anyOf $ref pattern minLength maxLength maxItems minimum multipleOf default examples a".split(
    " ",
  );
const { nonsense } = fc.letrec((tie) => ({
  nonsense: fc.dictionary(
    fc.constantFrom(...KEYWORDS),
    fc.oneof(
      { maxDepth: 4 },
      fc.constantFrom("string", "array", "object", "integer", "#", "(", -1, 0, 1.5, 1e12, null, ["a"]),
      tie("nonsense"),
      fc.array(tie("nonsense"), { maxLength: 2 }),
    ),
  ),
}));

test("no schema, however wrong, makes the generators throw", async () => {
  await fc.assert(
    fc.property(nonsense, (part) => {
      const source = sourceOf({ type: "object", properties: { a: part }, required: ["a"] });
      const [good = {}] = goodInputs(source);
      const made = [badInputs, plantedInputs, oversizeInput, unknownInput].map((make) => make(source, good));
      expect(JSON.stringify(made).length).toBeLessThan(5_000_000);
    }),
    { ...SEEDED, numRuns: 300 },
  );
});

test("no input says yes for the person", () => {
  const schema = (confirm) => ({
    type: "object",
    properties: { confirm, note: { type: "string" } },
    required: ["confirm"],
  });
  expect(goodInputs(sourceOf(schema({ const: true })))).toEqual([]);
  expect(goodInputs(sourceOf(schema({ type: "string", enum: ["yes", "no"] })))).toEqual([{ confirm: "no" }]);
  const typed = goodInputs(sourceOf(schema({ type: "string", description: 'Must be "ERASE"' })));
  expect(JSON.stringify(typed)).not.toContain("ERASE");
  const source = sourceOf(schema({ type: "boolean", default: true }));
  const sent = [...goodInputs(source), ...badInputs(source, { confirm: false }).map(({ input }) => input)];
  expect(new Set(sent.map(({ confirm }) => confirm))).toEqual(new Set([false]));
});

test("makes up a numeric id only where the schema leaves room for one that does not exist", () => {
  const madeUp = (limits) =>
    unknownInput(
      sourceOf({ type: "object", properties: { id: { type: "integer", ...limits } }, required: ["id"] }),
      { id: 1 },
    );
  expect(madeUp({ minimum: 1, maximum: 3 })).toBeUndefined();
  expect(madeUp({ maximum: Number.MAX_SAFE_INTEGER })?.input).toEqual({ id: 987_654 });
  expect(madeUp({})?.input).toEqual({ id: 987_654 });
});
