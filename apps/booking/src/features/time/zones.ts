import { Temporal } from "temporal-polyfill";
import { WORKSHOP_ZONE } from "#lib/policy.ts";

// People write "EST" all year for the clocks in New York, so these name places rather than offsets.
const SPOKEN_ZONES = new Map(
  Object.entries({
    "America/Los_Angeles": ["pt", "pst", "pdt", "pacific", "portland"],
    "America/Denver": ["mt", "mst", "mdt", "mountain"],
    "America/Chicago": ["ct", "cst", "cdt", "central"],
    "America/New_York": ["et", "est", "edt", "eastern"],
    "Europe/London": ["bst"],
    "Europe/Paris": ["cet", "cest"],
    "Asia/Tokyo": ["jst"],
    "Asia/Seoul": ["kst"],
    UTC: ["utc", "gmt"],
  }).flatMap(([zone, names]) => names.map((name) => [name, zone])),
);

/** Finds a zone within lower-case text: an IANA name, an offset such as "utc+2", or a spoken name. */
export const ZONE_IN_TEXT = new RegExp(
  String.raw`\(?\b([a-z]{3,}(?:/[a-z][\w+-]+){1,2}|(?:utc|gmt) ?[+-][\d:]+|(?:${[...SPOKEN_ZONES.keys()].join("|")})(?: time)?)\b\)?`,
);

/** The zone's identifier, or undefined if there is no such zone. */
export function readZone(typed: string): string | undefined {
  const name = typed.toLowerCase().replace(/ time$/, "");
  const asOffset = name.replace(
    /^(?:utc|gmt) ?([+-])(\d\d?)(?=:|$)/,
    (_all, sign: string, hours: string) => sign + hours.padStart(2, "0"),
  );
  try {
    return Temporal.Now.zonedDateTimeISO(SPOKEN_ZONES.get(name) ?? asOffset.replaceAll(" ", "_")).timeZoneId;
  } catch {
    return undefined;
  }
}

/** Such as 2027-03-15T15:00:00-07:00: exact for a program, and the workshop's own time for a person. */
export function isoTime(instant: number): string {
  return Temporal.Instant.fromEpochMilliseconds(instant).toString({ timeZone: WORKSHOP_ZONE });
}
