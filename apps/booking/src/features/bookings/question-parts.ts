import type { ConfirmRequest } from "@webmcp-reference/webmcp";
import { say, sayBoth, sayElsewhere, visitorZone } from "#features/time/say.ts";
import { dollars, FREE_CHANGE_HOURS, freeChangesUntil, LATE_FEE_CENTS } from "#lib/policy.ts";
import type { Terms } from "./change-actions.ts";

type Rows = ConfirmRequest["rows"];

const withValues = (rows: { label: string; value?: string; emphasis?: boolean }[]): Rows =>
  rows.flatMap(({ value, ...row }) => (value ? [{ ...row, value }] : []));

/** The time on the workshop's clocks, then on this browser's and on those that it was asked for by. */
export function timeRows(label: string, start: string | number, askedIn: string): Rows {
  const [yours, asked] = [visitorZone(), askedIn].map((zone) => sayElsewhere(start, "full", zone));
  return withValues([
    { label, value: say(start, "full") },
    { label: "Your time", value: yours },
    { label: "As asked for", value: asked === yours ? undefined : asked },
  ]);
}

/** What it would cost to change a booking that starts at `start`, and from when. */
export function sayChangeFee(start: number, feeCents: number): string {
  if (feeCents > 0) return `To move or cancel, ${dollars(feeCents)}`;
  const deadline = sayBoth(freeChangesUntil(start), "short", visitorZone());
  return `To move or cancel, ${dollars(LATE_FEE_CENTS)} after ${deadline}`;
}

/** Fees add up, so each change shows the earlier ones and the total. */
export function feeRows(label: string, { feesCents, feeCents, totalCents }: Terms): Rows {
  return withValues([
    { label: "Earlier late fees", value: feesCents > 0 ? dollars(feesCents) : undefined },
    { label, value: dollars(feeCents), emphasis: true },
    { label: "Total owed", value: dollars(totalCents), emphasis: true },
  ]);
}

export const lateNotice = (feeCents: number): string | undefined =>
  feeCents > 0
    ? `This booking starts within ${FREE_CHANGE_HOURS} hours, so changing it costs ${dollars(feeCents)}.`
    : undefined;
