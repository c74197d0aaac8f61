import type { ConfirmRequest } from "@webmcp-reference/webmcp";
import { say, sayElsewhere, visitorZone } from "#features/time/say.ts";
import { dollars, FREE_CHANGE_HOURS } from "#lib/policy.ts";

export function timeRows(label: string, start: string | number): ConfirmRequest["rows"] {
  const yours = sayElsewhere(start, "full", visitorZone());
  return [{ label, value: say(start, "full") }, ...(yours ? [{ label: "Your time", value: yours }] : [])];
}

export const lateNotice = (feeCents: number): string | undefined =>
  feeCents > 0
    ? `This booking starts within ${FREE_CHANGE_HOURS} hours, so changing it costs ${dollars(feeCents)}.`
    : undefined;
