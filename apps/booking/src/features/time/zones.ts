import { Temporal } from "temporal-polyfill";
import { WORKSHOP_ZONE } from "#lib/policy.ts";

/** Such as 2027-03-15T15:00:00-07:00: exact for a program, and the workshop's own time for a person. */
export function isoTime(instant: number): string {
  return Temporal.Instant.fromEpochMilliseconds(instant).toString({ timeZone: WORKSHOP_ZONE });
}
