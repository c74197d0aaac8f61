import * as fc from "fast-check";
import { expect, test } from "vitest";
import { readOrigins } from "./origins.ts";

test.each([
  ["Widget.Example", "https://widget.example"],
  [" https://widget.example/book?x=1 ", "https://widget.example"],
  ["localhost:4102", "http://localhost:4102"],
  ["localhost:443", "http://localhost:443"],
  ["https://localhost:4102/", "https://localhost:4102"],
])("%j is read as %s", (typed, origin) => {
  expect(readOrigins(typed)).toEqual({ origins: [origin], unread: [] });
});

test.each(["*", "*.example.com", "widget", "file:///etc", "ada@example.com"])(
  "%j is named as unread",
  (typed) => {
    expect(readOrigins(`a.example,\n${typed}`)).toEqual({ origins: ["https://a.example"], unread: [typed] });
  },
);

test("whatever is typed gives only origins, which read back the same", () => {
  const typed = fc.array(fc.oneof(fc.string(), fc.webUrl(), fc.domain()));
  return fc.assert(
    fc.property(typed, (words) => {
      const { origins } = readOrigins(words.join(" "));
      expect(origins.map((origin) => new URL(origin).origin)).toEqual(origins);
      expect(readOrigins(origins.join())).toEqual({ origins, unread: [] });
    }),
    { seed: 7 },
  );
});
