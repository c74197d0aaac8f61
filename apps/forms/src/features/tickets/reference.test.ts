import * as fc from "fast-check";
import { expect, test } from "vitest";
import { newReference } from "#lib/new-reference.ts";
import { readReference } from "./reference.ts";

const code = fc.stringMatching(/^[0-9A-HJKMNP-TV-Z]{8}$/);

test("a reference reads the same however it was copied", () => {
  const prefix = fc.constantFrom("", "LS-", "ls ", "#LS", " LS–");
  return fc.assert(
    fc.property(code, prefix, fc.constantFrom("", "-", " ", "‑"), (clean, start, gap) => {
      const typed = `${start}${clean.slice(0, 4)}${gap}${clean.slice(4)}.\n`
        .toLowerCase()
        .replace("0", "o")
        .replace("1", "l");
      expect(readReference(typed)).toBe(`LS-${clean.slice(0, 4)}-${clean.slice(4)}`);
    }),
    { seed: 1, examples: [["1S234567", "", "-"]] },
  );
});

test.each(["", "2345", "LS-DEM0-23456", "LS-UUUU-2345", "' OR 1=1 --"])("%j is not a reference", (typed) => {
  expect(readReference(typed)).toBeNull();
});

test("new references differ, and read back as themselves", () => {
  const references = Array.from({ length: 200 }, newReference);
  expect(new Set(references).size).toBe(200);
  expect(references.map(readReference)).toEqual(references);
});
