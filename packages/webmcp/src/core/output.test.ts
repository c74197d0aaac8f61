import * as fc from "fast-check";
import { expect, test, vi } from "vitest";
import * as z from "zod";
import { defineTool, ok } from "./index";

const annotations = { readOnlyHint: true, untrustedContentHint: false, consequentialHint: false };
const toolOf = (execute, more = {}) =>
  defineTool({ name: "t", description: "A tool", annotations, input: z.object({}), execute, ...more });

test("an output schema is advertised with ok, strips what it does not name, and catches a wrong result", async () => {
  using log = vi.spyOn(console, "error").mockReturnValue();
  const output = z.object({ total: z.number() });
  const toolGiving = (result) => toolOf(() => result, { output });
  expect(toolGiving().advertise().outputSchema).toMatchObject({
    type: "object",
    properties: { total: { type: "number" }, ok: { const: true } },
  });
  expect(await toolGiving(ok({ total: 5, secret: "x" })).run({})).toEqual(ok({ total: 5 }));
  expect(await toolGiving({ ok: false, code: "conflict", error: "No." }).run({})).toMatchObject({
    code: "conflict",
  });
  expect(log).not.toHaveBeenCalled();
  expect(await toolGiving(ok({ total: "five" })).run({})).toMatchObject({ code: "unavailable" });
});

const cycle = {};
cycle.self = cycle;

test.each([
  ["nothing", undefined, { ok: true }],
  ["text", "done", { ok: true, value: "done" }],
  ["a list", [1], { ok: true, value: [1] }],
  ["a symbol", Symbol("x"), { ok: true }],
  ["an object without ok", { id: 1 }, { ok: true, id: 1 }],
  [
    "things that JSON lacks",
    ok({ big: 2n ** 70n, map: new Map([["a", new Set([1])]]), at: new Date(0), f() {} }),
    { ok: true, big: "1180591620717411303424", map: { a: [1] }, at: "1970-01-01T00:00:00.000Z" },
  ],
  ["a hand-made failure", { ok: false, code: "conflict" }, { ok: false, isError: true, code: "conflict" }],
  ["an Error", new Error("secret"), expect.objectContaining({ isError: true, code: "unavailable" })],
  ["a cycle", ok(cycle), expect.objectContaining({ isError: true, code: "unavailable" })],
])("a tool that returns %s gives plain JSON", async (_what, returned, result) => {
  using _quiet = vi.spyOn(console, "error").mockReturnValue();
  expect(await toolOf(() => returned).run({})).toEqual(result);
});

test("any result is plain JSON, and a function in it changes nothing else", async () => {
  using _quiet = vi.spyOn(console, "error").mockReturnValue();
  const options = { withBigInt: true, withDate: true, withMap: true, withSet: true, withBoxedValues: true };
  const anything = fc.anything({ ...options, withNullPrototype: true, withTypedArray: true });
  const resultOf = (data) => toolOf(() => ok(data)).run({});
  await fc.assert(
    fc.asyncProperty(fc.oneof(fc.jsonValue(), anything), async (value) => {
      const result = await resultOf({ value });
      expect(result).toStrictEqual(JSON.parse(JSON.stringify(result)));
      expect(result).toEqual(await resultOf({ value, f() {} }));
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test("a result holds what JSON.stringify would write of it", async () => {
  const key = fc.oneof(fc.string(), fc.constantFrom("__proto__", "toJSON", "constructor"));
  const values = [
    fc.string(),
    fc.double(),
    fc.boolean(),
    fc.constantFrom(null, undefined, Symbol(), () => 1),
  ];
  const options = {
    key,
    values,
    withDate: true,
    withNullPrototype: true,
    withSparseArray: true,
    maxDepth: 3,
  };
  await fc.assert(
    fc.asyncProperty(fc.anything(options), async (value) => {
      const result = await toolOf(() => ok({ value })).run({});
      expect(result).toEqual(JSON.parse(JSON.stringify(ok({ value }))));
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test("a result is a copy: later changes miss it, and a host can post one made of reactive state", async () => {
  const state = new Proxy({ items: new Proxy([{ n: 1 }], {}) }, {});
  const result = await toolOf(() => ok({ state })).run({});
  state.items[0].n = 2;
  expect(structuredClone(result)).toEqual({ ok: true, state: { items: [{ n: 1 }] } });
});
