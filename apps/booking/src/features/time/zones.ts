import { readZone as readTypedZone } from "@webmcp-reference/site-kit/typed-zone";
import { Temporal } from "temporal-polyfill";
import { WORKSHOP_ZONE } from "#lib/policy.ts";

/** The zone's identifier, or undefined if there is no such zone. */
export function readZone(typed: string): string | undefined {
  const read = readTypedZone(typed, "timeZone");
  return read.ok ? read.zone : undefined;
}

/** Such as 2027-03-15T15:00:00-07:00: exact for a program, and the workshop's own time for a person. */
export function isoTime(instant: number): string {
  return Temporal.Instant.fromEpochMilliseconds(instant).toString({ timeZone: WORKSHOP_ZONE });
}
