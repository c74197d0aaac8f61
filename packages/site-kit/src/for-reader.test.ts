import { fail } from "@webmcp-reference/webmcp";
import { expect, test } from "vitest";
import { forReader } from "./for-reader.ts";

const labels = { postalCode: "ZIP code", name: "Your name" };

test.each([
  [
    { fields: { postalCode: "postalCode is required.", name: "name must be a name." } },
    "ZIP code is required. Your name must be a name.",
  ],
  [{ hint: "Call view_cart." }, "Constructor kits are sold out."],
])("a failure with %j reads as %s", (details, text) => {
  expect(forReader(fail("conflict", "constructor kits are sold out.", details), labels)).toBe(text);
});
