import * as fc from "fast-check";
import { expect, test } from "vitest";
import { fieldsFrom, fieldsOf, inputOf } from "./fields.ts";

test("any schema at all gives a form, which when empty sends nothing", async () => {
  const property = fc.dictionary(fc.constantFrom("type", "enum", "anyOf", "items", "const"), fc.jsonValue());
  const properties = fc.dictionary(
    fc.oneof(fc.string(), fc.constant("constructor")),
    fc.oneof(property, fc.jsonValue()),
  );
  await fc.assert(
    fc.property(properties, fc.jsonValue(), (given, required) => {
      const fields = fieldsOf({ properties: given, required });
      expect(fields.map(({ name }) => name)).toEqual(Object.keys(given));
      expect(inputOf(fields, { fields: {} })).toEqual({});
    }),
    { seed: 7 },
  );
});

test.each([
  ["integer", " 2 ", 2],
  ["integer", "two-ish", "two-ish"],
  ["number", " ", " "],
  ["string", "007", "007"],
])("for the type %s, %j is sent as %j", (type, typed, sent) => {
  expect(inputOf(fieldsOf({ properties: { a: { type } } }), { fields: { a: [typed] } })).toEqual({ a: sent });
});

test("JSON comes back to the form whole, or is refused by the name that does not fit", async () => {
  const properties = {
    text: { type: "string" },
    count: { type: "integer" },
    size: { enum: ["S", 2] },
    tags: { type: "array", items: { enum: ["S", 2] } },
    extra: { type: "object" },
  };
  const fields = fieldsOf({ properties });
  const value = fc.oneof(fc.jsonValue({ maxDepth: 1 }), fc.constantFrom("S", 2, "2", ["S"], ["S", 2], []));
  const outcomes = { kept: 0, refused: 0 };
  await fc.assert(
    fc.property(fc.constantFrom(...Object.keys(properties), "other"), value, (name, given) => {
      const input = JSON.parse(JSON.stringify({ [name]: given }));
      let typed;
      try {
        typed = fieldsFrom(fields, input);
      } catch (refusal) {
        outcomes.refused++;
        expect(refusal.message).toContain(`this ${name}.`);
        return;
      }
      outcomes.kept++;
      expect(inputOf(fields, { fields: typed })).toEqual(input);
    }),
    { seed: 7, numRuns: 500 },
  );
  expect(Math.min(outcomes.kept, outcomes.refused)).toBeGreaterThan(100);
});
