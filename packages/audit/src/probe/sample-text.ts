import { hash } from "node:crypto";
import RandExp from "randexp";
import { numberOf, type Schema, textOf } from "../schema/walk.ts";
import { wordsOf } from "../text/words.ts";

/** The first Wednesday from so many days on, since a booking is likely to want a weekday. */
export function dayFromNow(days: number): string {
  const day = new Date(Date.now() + days * 86_400_000);
  day.setUTCDate(day.getUTCDate() + ((10 - day.getUTCDay()) % 7));
  return day.toISOString().slice(0, 10);
}

/** By a format or a parameter's name. Addresses are those reserved for examples, so no message reaches anyone. */
const BY_KIND: [kind: RegExp, text: () => string][] = [
  [/\be ?mail\b/, () => "audit@example.com"],
  [/\b(url|uri|link|href|website)\b/, () => "https://example.com/"],
  [/\bdate ?time\b|^when$/, () => `${dayFromNow(7)}T10:00:00Z`],
  [/\b(date|day|check in|check out)\b/, () => dayFromNow(7)],
  [/\btime ?zone\b/, () => "Europe/London"],
  [/\btime\b/, () => "10:00"],
  [/\buuid\b/, () => "3f2b8c1e-5d4a-4b6f-9a7c-2e1d0c9b8a7f"],
  [/\b(phone|tel)\b/, () => "202-555-0143"],
  [/\b(zip|postal|postcode)\b/, () => "97201"],
  [/\bcountry\b/, () => "US"],
  [/\bcurrency\b/, () => "USD"],
  [/\bcity\b/, () => "London"],
  [/\bid$/, () => "1"],
];

/** The examples that a description gives, as in: such as "Blue"; e.g. SKU-12. */
export function examplesIn(description: string): string[] {
  const after = /(?:e\.g\.|such as|for example|like|example:|as in)[,:]?\s+(.+)/i.exec(description)?.[1];
  const quoted = [...description.matchAll(/(?<!\w)["'“`]([^"'”`]{1,60})["'”`](?!\w)/g)].map(
    (match) => match[1] ?? "",
  );
  const bare = after?.split(/[,;)]|\.(?:\s|$)| or /)[0]?.trim();
  return (quoted.length > 0 || !bare ? quoted : [bare]).filter((text) => !/YYYY|HH:/i.test(text));
}

function matching(pattern: string, seed: number): string[] {
  let draws = 0;
  try {
    const maker = new RandExp(pattern);
    maker.max = 4;
    maker.randInt = (low, high) =>
      low + (hash("sha1", `${seed} ${draws++}`, "buffer").readUInt32BE() % (high - low + 1));
    // Counts multiply when they nest, and no real pattern asks for so much text.
    const most = [...pattern.matchAll(/\{(?:\d+,)?(\d+),?\}/g)].reduce(
      (product, [, count]) => product * Number(count),
      1,
    );
    return most > 1_000_000 ? [] : Array.from({ length: 5 }, () => maker.gen());
  } catch {
    // The schema's own rule reports a pattern that does not parse.
    return [];
  }
}

/** Invented texts for a parameter, the likeliest to be taken first. */
export function sampleTexts(name: string, schema: Schema, seed: number): string[] {
  const format = textOf(schema.format);
  // Chromium describes a form's time and colour fields by a pattern in `format`.
  if (format.startsWith("^")) return matching(format, seed);
  const kinds = [format, name].map((text) => wordsOf(text).join(" "));
  const known = kinds.flatMap((kind) => BY_KIND.find(([pattern]) => pattern.test(kind))?.[1]() ?? []);
  const shortest = Math.min(numberOf(schema.minLength) ?? 0, 10_000);
  const plain = "Audit test"
    .padEnd(shortest, " text")
    .slice(0, numberOf(schema.maxLength))
    .replace(/ $/, "s");
  return [...known, plain, ...(schema.pattern ? matching(textOf(schema.pattern), seed) : [])];
}
