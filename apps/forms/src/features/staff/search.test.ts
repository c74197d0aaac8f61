import * as fc from "fast-check";
import { expect, test } from "vitest";
import { readSearch } from "./search.ts";

test.each([
  ["Ada’s ticket", ["ada"]],
  ["the ticket from JOSÉ about order #1042", ["jose", "1042"]],
  ["order", ["order"]],
])("%j searches for %j", (query, words) => expect(readSearch(query).words).toEqual(words));

test("no word holds anything that a regular expression would read as syntax", () =>
  fc.assert(
    fc.property(
      fc.oneof(fc.string({ minLength: 1 }), fc.string({ unit: "binary", minLength: 1 })),
      (query) => {
        expect(readSearch(query).words.join("")).not.toMatch(/[\\^$.*+?()[\]{}|]/);
      },
    ),
    { seed: 1, examples: [["（a＊"]] },
  ));
