// The same promises, in each schema library's own notation.
import { toStandardJsonSchema } from "@valibot/to-json-schema";
import { type } from "arktype";
import * as fc from "fast-check";
import * as v from "valibot";
import { describe, expect, test, vi } from "vitest";
import * as classic from "zod";
import * as mini from "zod/mini";
import { defineAction } from "../server";
import { fromZod } from "../zod";
import { defineTool, ok } from "./index";

const inZod = (z) =>
  z.partial(
    z.object({
      items: z.array(z.object({ n: z.int() })),
      to: z.object({ city: z.string(), note: z.optional(z.string()) }),
      tags: z.array(z.string()),
      due: z.nullable(z.string()),
      unit: z.enum(["Mb", "MB"]),
      price: z.pipe(
        z.number(),
        z.transform((dollars) => dollars * 100),
      ),
    }),
  );

const SCHEMAS = {
  Zod: inZod({ ...classic, partial: (schema) => schema.partial() }),
  "Zod Mini": fromZod(inZod(mini)),
  Valibot: toStandardJsonSchema(
    v.partial(
      v.object({
        items: v.array(v.object({ n: v.pipe(v.number(), v.integer()) })),
        to: v.object({ city: v.string(), note: v.optional(v.string()) }),
        tags: v.array(v.string()),
        due: v.nullable(v.string()),
        unit: v.picklist(["Mb", "MB"]),
        price: v.pipe(
          v.number(),
          v.transform((dollars) => dollars * 100),
        ),
      }),
    ),
  ),
  ArkType: type({
    "items?": type({ n: "number.integer" }).array(),
    "to?": { city: "string", "note?": "string" },
    "tags?": "string[]",
    "due?": "string | null",
    "unit?": "'Mb' | 'MB'",
    "price?": type("number").pipe((dollars) => dollars * 100),
  }),
};

const annotations = { readOnlyHint: true, untrustedContentHint: false, consequentialHint: false };
const toolOf = (input, execute = (checked) => ok({ checked })) =>
  defineTool({ name: "t", description: "A tool", annotations, input, execute });

describe.each(Object.entries(SCHEMAS))("%s", (_library, schema) => {
  const tool = toolOf(schema);

  test("advertises the input's side of the schema", () => {
    expect(tool.advertise().inputSchema).toMatchObject({
      type: "object",
      properties: { price: { type: "number" }, items: { items: { properties: { n: { type: "integer" } } } } },
    });
  });

  test.each([
    [{ items: [{ n: "2" }] }, { items: [{ n: 2 }] }],
    [{ tags: '["a","b"]' }, { tags: ["a", "b"] }],
    [{ items: ' [{"n":"3"}]' }, { items: [{ n: 3 }] }],
    [{ to: '{"city":"Oslo"}' }, { to: { city: "Oslo" } }],
    [{ to: { city: 5, note: null } }, { to: { city: "5" } }],
    [{ due: null }, { due: null }],
    [{ unit: "MB" }, { unit: "MB" }],
    [{ unit: " Mb " }, { unit: "Mb" }],
  ])("reads %j", async (sent, checked) => {
    expect(await tool.run(sent)).toEqual({ ok: true, checked });
  });

  test.each([
    [{ items: [{ n: 1 }, {}] }, "items[1].n", /^items\[1\]\.n\b/],
    [{ to: { city: "Oslo", ntoe: "x" } }, "to.ntoe", /^to\.ntoe .*city, note/],
    [{ unit: "mb" }, "unit", /Mb or MB|MB or Mb/],
    [{ tags: "[a, b" }, "tags", /^tags\b/],
    [{ tags: "[".repeat(10_000) + "]".repeat(10_000) }, "tags", /8 levels/],
  ])("refuses case %# by its path", async (sent, path, error) => {
    const refusal = await tool.run(sent);
    expect(refusal).toMatchObject({
      isError: true,
      code: "invalid_input",
      error: expect.stringMatching(error),
    });
    expect(Object.keys(refusal.fields)).toEqual([path]);
  });

  test("a transform runs once between a tool and its action", async () => {
    const charge = defineAction(schema, ({ price }) => ok({ cents: price }));
    const overTheWire = (input) => charge(JSON.parse(JSON.stringify(input)));
    expect(await toolOf(schema, (_input, { raw }) => overTheWire(raw)).run({ price: "5" })).toEqual(
      ok({ cents: 500 }),
    );
  });

  test("whatever JSON is sent, the call gives a short result, and a refusal names a path that exists", async () => {
    const name = fc.oneof(
      {
        weight: 6,
        arbitrary: fc.constantFrom("items", "n", "to", "city", "note", "tags", "due", "unit", "price"),
      },
      fc.constantFrom("__proto__", "constructor", "toString"),
      fc.stringMatching(/^[a-z]{1,8}$/),
    );
    const { value } = fc.letrec((tie) => ({
      value: fc.oneof(
        { maxDepth: 4 },
        fc.constantFrom(null, "", "2", "mb", "MB", "true", 1, 2.5, false),
        fc.jsonValue({ maxDepth: 0 }),
        fc.array(tie("value"), { maxLength: 3 }),
        fc.dictionary(name, tie("value"), { maxKeys: 2 }),
        fc.array(fc.record({ n: tie("value") }, { requiredKeys: [] }), { maxLength: 3 }),
        tie("value").map((inner) => JSON.stringify(inner)),
      ),
    }));
    const quiet = toolOf(schema, () => ok({}));
    const seen = new Set();

    await fc.assert(
      fc.asyncProperty(fc.oneof(value, fc.dictionary(name, value, { maxKeys: 2 })), async (generated) => {
        const sent = JSON.parse(JSON.stringify(generated));
        const result = await quiet.run(sent);
        expect(JSON.stringify(result).length).toBeLessThanOrEqual(1500);
        expect(result.code ?? "invalid_input").toBe("invalid_input");
        for (const path of Object.keys(result.fields ?? {})) {
          expect(exists(path, sent), `${path} in ${JSON.stringify(sent)}`).toBe(true);
          seen.add(path.replace(/\d+/g, "0"));
        }
        seen.add(result.ok);
      }),
      { seed: 1, numRuns: 3000 },
    );
    expect([...seen]).toEqual(expect.arrayContaining([true, "items[0].n", "to.city", "tags[0]"]));
  });
});

/** In what was sent, or as a required name of an object that was. */
function exists(path, sent) {
  if (path === "input") return true;
  const unwrap = (value) => (typeof value === "string" && /^\s*[[{]/.test(value) ? JSON.parse(value) : value);
  const steps = path.match(/[^.[\]]+/g);
  const last = steps.pop();
  const parent = unwrap(steps.reduce((within, step) => unwrap(within)?.[step], sent));
  return (
    Object(parent) === parent && (Object.hasOwn(parent, last) || /^(items\[\d+\]\.n|to\.city)$/.test(path))
  );
}

test("nested input with its numbers and lists sent as text is read as the clean input is", async () => {
  const tool = toolOf(SCHEMAS["Zod Mini"]);
  const items = fc.array(fc.record({ n: fc.integer() }, { noNullPrototype: true }));
  await fc.assert(
    fc.asyncProperty(items, fc.array(fc.boolean()), async (clean, coins) => {
      const maybeText = (value) => (coins.pop() ? JSON.stringify(value) : value);
      const loose = maybeText(clean.map(({ n }) => maybeText({ n: maybeText(n) })));
      expect(await tool.run({ items: loose })).toEqual(ok({ checked: { items: clean } }));
    }),
    { seed: 1 },
  );
});

test("unions, records, tuples and recursion are read at every depth", async () => {
  const z = classic;
  const node = z.object({
    size: z.number(),
    get parts() {
      return z.array(node).optional();
    },
  });
  const tool = toolOf(
    z
      .object({
        pay: z.discriminatedUnion("by", [
          z.object({ by: z.literal("card"), number: z.string() }),
          z.object({ by: z.literal("points"), number: z.int(), bonus: z.boolean().optional() }),
        ]),
        stock: z.record(z.string(), z.int()),
        at: z.tuple([z.number(), z.boolean()]),
        either: z.union([z.string(), z.number()]),
        extra: z.looseObject({ a: z.int() }),
        node,
      })
      .partial(),
  );
  const sent = {
    pay: { by: "points", number: "7" },
    stock: { red: "1" },
    at: ["1.5", "TRUE"],
    either: "2",
    extra: { a: "1", b: "2" },
    node: { size: "1", parts: [{ size: "2" }] },
  };
  expect((await tool.run(sent)).checked).toEqual({
    pay: { by: "points", number: 7 },
    stock: { red: 1 },
    at: [1.5, true],
    either: "2",
    extra: { a: 1, b: "2" },
    node: { size: 1, parts: [{ size: 2 }] },
  });
  expect((await tool.run({ pay: { by: "card", number: 7, bonus: true } })).error).toMatch(
    /^pay\.bonus is not/,
  );
});

test("a required nullable field takes null and a blank, and is still required", async () => {
  const tool = toolOf(fromZod(mini.object({ due: mini.nullable(mini.string()) })));
  for (const due of [null, " "]) expect(await tool.run({ due })).toEqual(ok({ checked: { due: null } }));
  expect(await tool.run({})).toMatchObject({ error: "due is required." });
});

test.each([
  ["Zod", classic.object({ when: classic.coerce.date() })],
  ["Zod Mini", fromZod(mini.object({ when: mini.coerce.date() }))],
])("%s: a coerced date is advertised as text, and nothing is guessed", async (_library, schema) => {
  const tool = toolOf(schema, ({ when }) => ok({ time: when.getTime() }));
  expect(tool.advertise().inputSchema.properties.when).toEqual({ type: "string", format: "date-time" });
  expect(await tool.run({ when: "2027-03-15" })).toEqual(ok({ time: Date.UTC(2027, 2, 15) }));
  for (const when of ["03/04/2027", 2, "2027-13-45", "2027-02-30", null, true]) {
    expect(await tool.run({ when }), String(when)).toMatchObject({ code: "invalid_input" });
  }
});

test("an asynchronous check is awaited, and runs once", async () => {
  const isFree = vi.fn(async (name) => name !== "root");
  const tool = toolOf(
    fromZod(mini.object({ name: mini.string().check(mini.refine(isFree, { error: "is taken" })) })),
  );
  expect(await tool.run({ name: "root" })).toMatchObject({ error: "name is taken." });
  expect(isFree).toHaveBeenCalledOnce();
  expect(await tool.run({ name: "ada" })).toMatchObject({ ok: true });
});
