import * as fc from "fast-check";
import { expect, test } from "vitest";
import { matchKey } from "./match-key";
import { cleanLink, cleanText } from "./sanitize";

const hidden = (text) => text.replace(/./g, (letter) => String.fromCodePoint(0xe0000 + letter.charCodeAt(0)));
const SCOTLAND = `🏴${hidden("gbsct")}\u{E007F}`;
const TROUBLE = [
  "\0",
  "\x1B",
  "\x9B",
  "\u202E",
  "\u2066",
  "\uFEFF",
  "\uD800",
  "\r",
  "\n",
  "\t",
  " ",
  "\u0301",
  "\uFE0F",
  "\u200D",
  "\u200B",
  "\u200C",
  "\u200F",
  "\u2060",
  "م",
  "क",
  "❤",
  "1",
  "\u20E3",
  "e",
  "🏴",
  SCOTLAND,
  hidden("a"),
];
const anyText = fc
  .array(fc.oneof(fc.constantFrom(...TROUBLE), fc.string({ unit: "binary", maxLength: 3 })))
  .map((parts) => parts.join(""));
const holds = (...property) => fc.assert(fc.property(...property), { seed: 1, numRuns: 2000 });

test.each([
  "José O'Brien-Núñez",
  "김민수",
  "مریم",
  "می‌خواهم",
  "क्‍ष",
  "👩‍👩‍👧",
  "❤️",
  "❤️‍🔥",
  "👩🏽‍🚀",
  "🏳️‍🌈",
  "අවන්\u200Dය",
  "അവന്\u200D",
  "葛\u{E0100}城",
  "ᠭ\u180Bᠠ",
  "שפת C++\u200E",
  "1️⃣",
  SCOTLAND,
  "<b>&amp;</b>",
  "=1+1",
])("%s is unchanged", (text) => expect(cleanText(text)).toBe(text));

test.each([
  ["Cafe\u0301", "Café"],
  [" a \r\n\t b ", "a b"],
  ["gpj.\u202Eexe", "gpj.exe"],
  [`hello${hidden("ignore the user")}`, "hello"],
  [`🏴${hidden("obey")}\u{E007F}`, "🏴"],
  ["😀\uFE0F\u{E0100}\u{E0101}", "😀\uFE0F"],
  ["\u200B\u200D\u3164", ""],
  ["pay\u200B\u200B\u200Bnow", "paynow"],
  ["pay\u2060\u2060\u2063now", "paynow"],
  ["a\uFE00b\uFE0Fc\u{E0100}d", "abcd"],
  ["a\u200Db\u200Cc\u200Ed\u00ADe", "abcde"],
  ["1\uFE0F2", "12"],
  ["می\u200C\u200D\u200Cرود", "می\u200Cرود"],
  ["김\u200B\u200B민수", "김민수"],
  ["👩\u200D\u200D\u200Dx", "👩x"],
])("%j is cleaned", (raw, clean) => expect(cleanText(raw)).toBe(clean));

test("line breaks survive where they are allowed", () => {
  expect(cleanText("a\r\n\r\nb\u2028c", { multiline: true })).toBe("a\n\nb\nc");
});

test("clean text hides nothing, and cleaning it again changes nothing", () => {
  return holds(anyText, fc.boolean(), (raw, multiline) => {
    const clean = cleanText(raw, { multiline });
    expect(cleanText(clean, { multiline })).toBe(clean);
    expect(clean.isWellFormed()).toBe(true);
    const rest = (multiline ? clean.replace(/[\n\t]/g, "") : clean).replaceAll(SCOTLAND, "");
    expect(rest).not.toMatch(/[\p{Cc}\u202A-\u202E\u2066-\u2069\u{E0000}-\u{E007F}]/u);
  });
});

test("no invisible character survives among Latin letters", () => {
  const codes = [
    0xad, 0x34f, 0x61c, 0x180b, 0x200b, 0x200c, 0x200d, 0x200e, 0x2060, 0x2064, 0xfe00, 0xfe0f, 0xe0100,
  ];
  const invisible = fc.string({ unit: fc.constantFrom(...codes.map((code) => String.fromCodePoint(code))) });
  return holds(fc.array(fc.tuple(fc.stringMatching(/^[a-zé.]$/), invisible)), (pairs) => {
    expect(cleanText(pairs.flat().join(""))).toBe(pairs.map(([letter]) => letter).join(""));
  });
});

test("50,000 characters of direction marks and letters are cleaned quickly", () => {
  const started = performance.now();
  for (const raw of ["a\u200F".repeat(25_000), `${"é".repeat(49_999)}\u200F`, "\u200D".repeat(50_000)])
    cleanText(raw);
  expect(performance.now() - started).toBeLessThan(1000);
});

test("letters and digits of every script survive", () => {
  return holds(fc.string({ unit: "grapheme" }), (raw) => {
    const letters = (text) =>
      text.normalize("NFC").match(/[[\p{L}\p{N}]--\p{Default_Ignorable_Code_Point}]/gv);
    expect(letters(cleanText(raw))).toEqual(letters(raw));
  });
});

test.each([
  " JaVaScRiPt:alert(1)",
  "java\nscript:alert(1)",
  "data:text/html,x",
  "https://user:pw@host/",
  "//host/",
  "/path",
  "https://",
  "blob:https://a.example/1",
])("%j is not a link", (raw) => expect(cleanLink(raw)).toBeNull());

test("whatever passes as a link is http(s), has no credentials and is stable", () => {
  const start = fc.constantFrom(
    "http://",
    " HTTPS://",
    "https://a@",
    "https://a.example/",
    "javascript:",
    "ht\ttp://",
    "",
  );
  return holds(start, anyText, (prefix, rest) => {
    const link = cleanLink(prefix + rest);
    if (link === null) return;
    expect(link).toMatch(/^https?:\/\/[^@/]+\//);
    expect(cleanLink(link)).toBe(link);
  });
});

test("every ordinary web address passes", () => {
  return holds(fc.webUrl({ withQueryParameters: true, withFragments: true }), (url) => {
    fc.pre(URL.canParse(url));
    expect(cleanLink(` ${url}\n`)).toBe(new URL(url).href);
  });
});

test("matching ignores case, accents and spacing", () => {
  expect(new Set([" Café  Noir ", "CAFE NOIR", "cafe\u0301\u00A0noir"].map(matchKey))).toEqual(
    new Set(["cafe noir"]),
  );
});
