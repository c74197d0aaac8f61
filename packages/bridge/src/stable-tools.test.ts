import { expect, test } from "vitest";
import { KnownTools, readCall } from "./stable-tools.ts";

test.each([undefined, null, "", " {} ", {}])("an input of %j is no arguments", (input) => {
  expect(readCall({ name: " pay ", input })).toEqual({ name: "pay", input: {} });
});

test.each([
  [{ input: {} }, /name must be/],
  [{ name: "pay", input: [1] }, /input must be an object/],
  [{ name: "pay", input: "{broken" }, /input must be an object/],
  [{ name: "pay", arguments: {} }, /takes name and input, not arguments/],
])("%j is refused", (call, complaint) => expect(readCall(call)).toMatch(complaint));

test("the model is told of each change once", () => {
  const tool = (name, description = name) => ({ name, description, annotations: {} });
  const known = new KnownTools();
  known.list([tool("a"), tool("b"), tool("c")]);
  const now = [tool("a"), tool("b", "other"), tool("d")];
  expect(known.changes(now)).toEqual([expect.stringContaining("New: d. Changed: b. Gone: c.")]);
  expect(known.changes(now)).toEqual([]);
});
