import * as fc from "fast-check";
import { expect, test } from "vitest";
import listings from "../../../backend/src/seed/products.json";
import { findProduct, findVariant, findVariantLike } from "./find.ts";
import { search } from "./search.ts";

const products = listings.map((listing, rank) => {
  const titles = (listing.colors ?? [""]).flatMap((color) =>
    (listing.sizes ?? [""]).map((size) => [color, size].filter(Boolean).join(" / ") || "One size"),
  );
  return {
    ...listing,
    rank,
    id: `id-${rank}`,
    handle: `handle-${rank}`,
    picture: null,
    inStock: rank % 7 !== 0,
    categories: [{ handle: listing.category.toLowerCase(), name: listing.category, rank: 0 }],
    variants: titles.map((title) => ({
      id: title,
      title,
      picture: null,
      price: 1,
      available: 1,
      inStock: true,
    })),
  };
});
const product = (title) => products.find((one) => one.title === title);
const titlesFor = (query) => search(products, { query }).products.map(({ title }) => title);

const retypings = fc.constantFrom(
  (text) => text.toUpperCase(),
  (text) => `  ${text.replaceAll(" ", "\u00A0 ")}\t`,
  (text) => text.normalize("NFD"),
  (text) => text.replaceAll("é", "e").replaceAll("'", "’"),
  (text) => text.replaceAll(/[-/]/g, " "),
  (text) => text.split(" / ").toReversed().join(", "),
);
const seeded = { seed: 5, numRuns: 200 };

test("every product and variant is found however its name is typed", () => {
  return fc.assert(
    fc.property(
      fc.constantFrom(...products),
      fc.nat(),
      fc.array(retypings, { maxLength: 3 }),
      (wanted, pick, slips) => {
        const retype = (text) => slips.reduce((typed, slip) => slip(typed), text);
        const variant = wanted.variants[pick % wanted.variants.length];
        expect(findProduct(retype(wanted.title), products)).toEqual({ ok: true, product: wanted });
        expect(findVariant(retype(variant.title), wanted)).toEqual({ ok: true, variant });
        expect(titlesFor(retype(wanted.title))).toContain(wanted.title);
      },
    ),
    seeded,
  );
});

test("a product is still found with a letter missing from a long word, and words of asking around it", () => {
  const asking = fc.constantFrom("%", "show me the %", "I need a % for my commute", "% with good reviews");
  return fc.assert(
    fc.property(fc.constantFrom(...products), fc.nat(), asking, ({ title }, pick, sentence) => {
      const typed = title.replace(/\p{L}{7,}/u, (word) =>
        word
          .split("")
          .toSpliced(pick % word.length, 1)
          .join(""),
      );
      expect(titlesFor(sentence.replace("%", typed))).toContain(title);
    }),
    seeded,
  );
});

test("a change of size keeps the color, and a change of color the size", () => {
  const jacket = product("Drizzle Rain Jacket");
  for (const { title: from } of jacket.variants) {
    for (const { title: to } of jacket.variants) {
      const [[color, size], [newColor, newSize]] = [from.split(" / "), to.split(" / ")];
      expect(findVariantLike(newSize, jacket, from).variant.title).toBe(`${color} / ${newSize}`);
      expect(findVariantLike(newColor, jacket, from).variant.title).toBe(`${newColor} / ${size}`);
    }
  }
});

test("filters keep exactly the products that meet them, in the order asked for", () => {
  return fc.assert(
    fc.property(
      fc.nat(300),
      fc.boolean(),
      fc.constantFrom("Bags", "Tools"),
      (maxPrice, inStock, category) => {
        const expected = products.filter(
          (one) => one.category === category && one.price <= maxPrice && (one.inStock || !inStock),
        );
        const found = search(products, {
          maxPrice,
          inStock,
          category: category.slice(0, -1),
          sort: "price-low",
        });
        expect(found.products.map(({ price }) => price)).toEqual(
          expected.map(({ price }) => price).toSorted((a, b) => a - b),
        );
      },
    ),
    seeded,
  );
});

test.each([
  ["bike lock", ["Anchor Chain Lock", "Folding Lock", "Bridgetown U-Lock"]],
  ["something to lock my bike", ["Anchor Chain Lock", "Folding Lock", "Bridgetown U-Lock"]],
  ["I'm looking for a light rain jakcet", ["Drizzle Rain Jacket"]],
  ["glasses", ["Clearcut Sunglasses"]],
  ["pann", ["Waxed Canvas Pannier"]],
  ["a good kayak", []],
  ["multitool", ["Trailside Multi-Tool"]],
  ["water bottle", ["Insulated Bottle", "Steel Bottle Cage"]],
  ["tyres", ["Logging Road Gravel Tire"]],
  ["helmets for kids", ["Sprout Kids' Helmet"]],
  [".*", []],
])("searching for %s", (query, titles) => expect(titlesFor(query)).toEqual(titles));

test.each([
  ["Drizzle Rain Jacket", "extra large in yellow", { variant: { title: "Yellow / XL" } }],
  ["Drizzle Rain Jacket", "size M", { code: "invalid_input", choices: ["Yellow / M", "Blue / M"] }],
  ["Logging Road Gravel Tire", "700x45", { variant: { title: "700 x 45" } }],
  ["Brass Bell", undefined, { variant: { title: "One size" } }],
  ["Insulated Bottle", "purple", { code: "not_found", choices: ["Green", "Blue", "Cream"] }],
])("%s in %s", (title, said, expected) => expect(findVariant(said, product(title))).toMatchObject(expected));
