import * as fc from "fast-check";
import { expect, test } from "vitest";
import { ARTICLES, searchArticles } from "./library.ts";
import { articleText } from "./read.ts";
import { searchPage, toJsonLd } from "./search.ts";

test("each of at least twenty articles is the best match for its own title", () => {
  expect(ARTICLES.length).toBeGreaterThanOrEqual(20);
  expect(ARTICLES.map(({ title }) => searchArticles(title)[0].title)).toEqual(
    ARTICLES.map(({ title }) => title),
  );
});

test.each([
  ["  PUNCTURE ", "fix-a-flat-tire"],
  ["dérailleur", "gears-that-skip"],
  ["Where is my refund?", "when-refunds-arrive"],
  ["batery", "e-bike-battery-care"],
  ["Can I return this?", "return-an-item"],
  ["retrun", "return-an-item"],
  ["returning a jacket that I bought last week", "return-an-item"],
  ["What is your returns policy?", "return-an-item"],
  ["Is my bell under warranty?", "what-the-warranty-covers"],
  ["what does the warrenty cover", "what-the-warranty-covers"],
  ["my breaks are squeaking", "squealing-brakes"],
  ["how long does delivary take", "delivery-times"],
  ["helmit", "after-a-crash"],
  ["cancelling my order", "change-or-cancel-an-order"],
])("%j finds %s", (query, slug) => {
  expect(searchArticles(query)[0].slug).toBe(slug);
});

test("the pages of a search hold every match, within the result budget", () => {
  const word = fc.constantFrom(
    "bike",
    "order",
    "brake",
    "ride",
    "warranty",
    "자전거".repeat(9),
    "</script>",
    "zzz",
  );
  return fc.assert(
    fc.property(fc.array(word, { minLength: 1, maxLength: 4 }), (words) => {
      const query = words.join(" ");
      const pages = [searchPage({ query })];
      while (pages.at(-1).next) pages.push(searchPage({ query, page: pages.length + 1 }));
      for (const page of pages) expect(toJsonLd(page).length).toBeLessThanOrEqual(1500);
      const names = pages.flatMap((page) => page.itemListElement.map(({ name }) => name));
      expect(names).toEqual(searchArticles(query).map(({ title }) => title));
    }),
    { seed: 1, examples: [[["bike", "자".repeat(115)]]] },
  );
});

test("every article is read whole by its title or address, within the result budget", () => {
  for (const { slug, title, paragraphs } of ARTICLES) {
    for (const asked of [title.toUpperCase(), slug, `http://localhost:4104/help/${slug}`]) {
      expect(articleText(asked)).toMatchObject({ title, paragraphs });
      expect(JSON.stringify(articleText(asked)).length).toBeLessThanOrEqual(1500);
    }
  }
  expect(articleText("zzzzzz")).toMatchObject({ code: "not_found", titles: { length: ARTICLES.length } });
  expect(JSON.stringify(articleText("zzzzzz")).length).toBeLessThanOrEqual(1500);
});

test("JSON-LD cannot close its script element", () => {
  const data = { name: "</script><!--" };
  expect(toJsonLd(data)).not.toContain("<");
  expect(JSON.parse(toJsonLd(data))).toEqual(data);
});
