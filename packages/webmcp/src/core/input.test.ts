import * as fc from "fast-check";
import { expect, test } from "vitest";
import * as z from "zod/mini";
import { defineTool, email, paginate, parseInput, text, wholeNumber } from "../index";

const annotations = { readOnlyHint: true, untrustedContentHint: false, consequentialHint: false };
const toJsonSchema = (input) =>
  defineTool({ name: "t", description: "t", annotations, input, execute() {} }).advertise().inputSchema;

const schema = z.object({
  quantity: wholeNumber({ min: 1, max: 20, description: "How many" }),
  note: z.optional(text({ max: 10, description: "A note" })),
  color: z.optional(z.enum(["blue", "red"])),
  gift: z.optional(z.boolean()),
  email: z.optional(email({ description: "Who" })),
});

test("the advertised schema has each limit and description", () => {
  expect(toJsonSchema(schema)).toMatchObject({
    type: "object",
    required: ["quantity"],
    properties: {
      quantity: { type: "integer", minimum: 1, maximum: 20, description: "How many" },
      note: { type: "string", maxLength: 10, description: "A note" },
      email: { type: "string", description: "Who" },
    },
  });
});

test.each([
  [{ quantity: " 2 " }, { quantity: 2 }],
  [{ note: null, color: "", gift: "  " }, {}],
  [
    { color: " Blue  ", gift: "TRUE" },
    { color: "blue", gift: true },
  ],
  [{ email: "Ada@Example.COM " }, { email: "ada@example.com" }],
  [{ note: 42 }, { note: "42" }],
])("%j is read as clean input", (typed, read) => {
  expect(parseInput(schema, { quantity: 1, ...typed })).toStrictEqual({
    ok: true,
    input: { quantity: 1, ...read },
  });
});

const nested = (depth) => Array.from({ length: depth }).reduce((inner) => [inner], []);

test.each([
  ["a word", { quantity: "two-ish" }, "quantity must be a number."],
  ["a fraction", { quantity: 2.5 }, "quantity must be a whole number."],
  ["a negative", { quantity: -5 }, "quantity must be at least 1."],
  ["a billion", { quantity: 1e9 }, "quantity must be at most 20."],
  ["a European thousand", { quantity: "1.000" }, "quantity must be a number."],
  ["a blank", { quantity: "" }, "quantity is required."],
  ["a bad address", { email: "nope" }, "email must be an email address, such as ada@example.com."],
  ["an unknown option", { color: "mauve" }, "color must be one of: blue, red."],
  ["long text", { note: "x".repeat(11) }, "note must be at most 10 characters."],
  ["5 MB", { note: "x".repeat(5e6) }, "note is over the limit of 10 characters."],
  [
    "10,000 nested arrays",
    { note: nested(10_000) },
    "note is over the limit of 10 characters and 8 levels of nesting.",
  ],
  [
    "a misspelt name",
    { qty: 1 },
    "qty is not an argument. The arguments are: quantity, note, color, gift, email.",
  ],
])("%s is refused by name", (_what, typed, error) => {
  expect(parseInput(schema, { quantity: 1, ...typed })).toMatchObject({
    ok: false,
    isError: true,
    code: "invalid_input",
    error,
  });
});

test("no input throws or gives a refusal over the result budget", () => {
  const name = fc.oneof(
    fc.constantFrom("quantity", "note", "color", "__proto__", "constructor"),
    fc.string(),
  );
  return fc.assert(
    fc.property(fc.oneof(fc.anything(), fc.dictionary(name, fc.jsonValue())), (raw) => {
      expect(JSON.stringify(parseInput(schema, raw)).length).toBeLessThanOrEqual(1500);
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test("pages hold every item once, in order, within the budget", () => {
  return fc.assert(
    fc.property(fc.array(fc.string({ maxLength: 400, size: "max" }), { maxLength: 30 }), (items) => {
      const { pages } = paginate(items);
      const all = Array.from({ length: pages }, (_, index) => paginate(items, index + 1));
      expect(all.flatMap((page) => page.items)).toEqual(items);
      for (const page of all) expect(JSON.stringify(page).length).toBeLessThan(1300);
      expect(paginate(items, pages + 1)).toMatchObject({ code: "invalid_input" });
    }),
    { seed: 1 },
  );
});

test("input that skips the tidying reads as it would with it", () => {
  const value = fc.oneof(
    fc.jsonValue(),
    fc.integer({ min: 0, max: 21 }),
    fc.constantFrom("Blue", "2", "a b "),
  );
  const sent = fc.dictionary(fc.constantFrom("quantity", "note", "color", "email", "constructor"), value);
  // A blank counts as left out, and always takes the long way.
  return fc.assert(
    fc.property(sent, (raw) => {
      expect(parseInput(schema, raw)).toEqual(parseInput(schema, { ...raw, gift: "" }));
    }),
    { seed: 1, numRuns: 2000 },
  );
});
