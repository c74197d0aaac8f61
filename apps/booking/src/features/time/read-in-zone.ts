import { readZone } from "@webmcp-reference/site-kit/typed-zone";
import { ok, type Result } from "@webmcp-reference/webmcp";
import { WORKSHOP_ZONE } from "#lib/policy.ts";
import { readWhen, type Reading, type When } from "./typed-when.ts";

/** The zone that a tool's `timeZone` names. */
export function readTimeZone(timeZone: string | undefined): Result<{ zone: string }> {
  return timeZone === undefined ? ok({ zone: WORKSHOP_ZONE }) : readZone(timeZone, "timeZone");
}

/** `yourZone` is the one to answer in besides the workshop's: that of the text, or else `timeZone`. */
export function readInZone(
  typed: string,
  timeZone: string | undefined,
  reading: Omit<Reading, "zone">,
): Result<{ when: When; yourZone: string }> {
  const given = readTimeZone(timeZone);
  if (!given.ok) return given;
  const read = readWhen(typed, { ...reading, zone: given.zone });
  if (!read.ok) return read;
  const { when } = read;
  return ok({ when, yourZone: when.zone === WORKSHOP_ZONE ? given.zone : when.zone });
}
