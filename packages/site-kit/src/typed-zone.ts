import { matchKey, ok, type Result } from "@webmcp-reference/webmcp";
import { casual } from "chrono-node/en";
import { Temporal } from "temporal-polyfill";
import { refuse } from "./typed-date.ts";

// Intl gives one name to many places, and does not say which is usually meant. These come first. They are
// places and not offsets, since people write "EST" all year for the clocks in New York.
const USUAL = `America/New_York America/Chicago America/Denver America/Los_Angeles America/Halifax
  Europe/London Europe/Paris Europe/Athens Europe/Lisbon Asia/Tokyo Asia/Seoul Australia/Sydney`.split(/\s+/);
const ZONES = [...USUAL, ...Intl.supportedValuesOf("timeZone")];
const AREAS = [...new Set(ZONES.map((zone) => zone.replace(/[^/]+$/, "")))];
const ZONE_BY_NAME = new Map([["portland time", "America/Los_Angeles"]]);

const bare = (name: string): string => matchKey(name).replace(/( standard| daylight| summer)? time$/, "");
const initials = (name: string): string => name.replace(/(\w)\w*\W*/g, "$1");

/** "Asia/Tokyo" is "Tokyo time", and "+05:30" is "UTC+5:30". Each reads back as the same zone. */
export function sayZone(zone: string): string {
  const city = /^(?!Etc|.*(?:Easter|Christmas)$).*\/(.+)/.exec(zone)?.[1];
  return city ? `${city.replaceAll("_", " ")} time` : zone.replace(/^([+-])0?/, "UTC$1");
}

/** In winter and summer: "Central European Standard Time" is a long name, and "Germany Time" a generic one. */
function namesOf(timeZone: string, timeZoneName: "long" | "shortGeneric"): string[] {
  const format = new Intl.DateTimeFormat("en-US", { timeZone, timeZoneName });
  return [0, 6].map((month) => format.formatToParts(new Date().setMonth(month)).at(-1)?.value ?? "");
}

function zonesNamed(fits: (name: string) => boolean): string[] {
  // Filled on first use, as it takes some 200 ms.
  for (const zone of ZONE_BY_NAME.size > 1 ? [] : ZONES.toReversed())
    for (const name of [...namesOf(zone, "long"), ...namesOf(zone, "shortGeneric"), sayZone(zone)])
      ZONE_BY_NAME.set(matchKey(name), zone);
  const zones = [...ZONE_BY_NAME].flatMap(([name, zone]) => (fits(name) ? zone : []));
  return [...new Set(zones)].sort((a, b) => ZONES.indexOf(a) - ZONES.indexOf(b));
}

function identify(identifier: string): string[] {
  try {
    return [Temporal.Now.zonedDateTimeISO(identifier.replaceAll(" ", "_")).timeZoneId];
  } catch {
    return [];
  }
}

/** What a lower-case identifier, offset, abbreviation, name, city or country could mean. */
function zonesCalled(name: string): string[] {
  if (/^(utc|gmt|greenwich mean)$/.test(name)) return ["UTC"];
  if (/[/\d]/.test(name)) return identify(name.replace(/^(utc|gmt) ?/, "").replace(/(?<=^[+-])\d\b/, "0$&"));
  if (/^(easter|christmas)$/.test(name)) return []; // Islands too, but hardly anyone means those.
  const offset = /^\w+$/.test(name) ? casual.parse(`1:00 ${name}`)[0]?.start.get("timezoneOffset") : null;
  if (typeof offset !== "number") {
    // Intl lists one spelling of a city, such as Calcutta, but accepts Kolkata too.
    const cities = /^\w{4,}$/.test(name) ? AREAS.flatMap((area) => identify(area + name)) : [];
    const named = zonesNamed((full) => full.startsWith(`${name} `) && bare(full) === name);
    return [...cities, ...named].slice(0, 1);
  }
  // chrono knows the abbreviations, but gives each one meaning: to it, IST is always in India.
  const zones = zonesNamed((full) => initials(full) === name || `${initials(bare(full))}t` === name);
  if (USUAL.includes(zones[0] ?? "")) return zones.slice(0, 1);
  const length = new Date(Math.abs(offset) * 60_000).toISOString().slice(11, 16);
  return zones.length > 1 && name.endsWith("st") ? zones : [(offset < 0 ? "-" : "+") + length];
}

/** Reads a zone as people name it, and gives its identifier. */
export function readZone(typed: string, field: string): Result<{ zone: string }> {
  const zones = zonesCalled(bare(typed));
  const [zone, another] = zones.length > 0 ? zones : identify(typed);
  if (!zone) return refuse(field, `has "${typed}", which is not a time zone like "Tokyo time" or UTC+2.`);
  if (!another) return ok({ zone });
  const places = zones.flatMap((one) => namesOf(one, "shortGeneric").slice(1)).sort();
  return refuse(
    field,
    `has "${typed.toUpperCase()}", which is ambiguous. Write one of: ${places.join(", ")}.`,
  );
}

/** The longest run of words that names a zone, or else the word that was offered as one. */
export function findZoneName(text: string): string | undefined {
  const runsOf = (more: number): RegExp => new RegExp(`(?<![\\w-])(?=([a-z-]+( [a-z-]+){${more}}))`, "g");
  const runs = [3, 2, 1, 0].flatMap((more) => [...text.matchAll(runsOf(more))].map(([, run = ""]) => run));
  const offered = /(?<=\b(?:i'?m|i am) in )[a-z ]+|\b(?!same)[a-z]+(?= time\b)/.exec(text)?.[0];
  return runs.find((run) => zonesCalled(run).length > 0) ?? offered;
}
