import { WORKSHOP_ZONE } from "#lib/policy.ts";

const CLOCK = { hour: "numeric", minute: "2-digit" } as const;
const STYLES = {
  clock: CLOCK,
  weekdayClock: { weekday: "short", ...CLOCK },
  short: { weekday: "short", month: "short", day: "numeric", ...CLOCK, timeZoneName: "short" },
  monthDay: { month: "short", day: "numeric" },
  day: { dateStyle: "full" },
  full: { weekday: "long", year: "numeric", month: "long", day: "numeric", ...CLOCK, timeZoneName: "short" },
} as const;

type Style = keyof typeof STYLES;

const formatter = (style: Style, timeZone: string): Intl.DateTimeFormat =>
  new Intl.DateTimeFormat("en-US", { ...STYLES[style], timeZone });

// Making a formatter costs far more than using one. Other zones are the caller's choice, so are not kept.
const workshopFormatters: Partial<Record<Style, Intl.DateTimeFormat>> = {};

/** An instant in words. Runtimes disagree on the kind of space before "PM", so it is always a plain one. */
export function say(instant: number | string, style: Style, zone: string = WORKSHOP_ZONE): string {
  const format =
    zone === WORKSHOP_ZONE ? (workshopFormatters[style] ??= formatter(style, zone)) : formatter(style, zone);
  return format.format(new Date(instant)).replace(/\s/g, " ");
}

/** The same instant on another zone's clocks, or undefined when they agree with the workshop's. */
export function sayElsewhere(
  instant: number | string,
  style: Style,
  zone: string | undefined,
): string | undefined {
  if (!zone || say(instant, "weekdayClock", zone) === say(instant, "weekdayClock")) return undefined;
  return say(instant, style, zone);
}

/** The workshop's time, followed by the visitor's own where that differs. */
export function sayBoth(instant: number | string, style: "short" | "full", zone: string | undefined): string {
  const yours = sayElsewhere(instant, "short", zone);
  return say(instant, style) + (yours ? ` (your time: ${yours})` : "");
}

export function sayLength(minutes: number): string {
  const hours = Math.floor(minutes / 60);
  return [hours && `${hours} hr`, minutes % 60 && `${minutes % 60} min`].filter(Boolean).join(" ");
}

/** Meaningful only in the browser. */
export const visitorZone = (): string => Intl.DateTimeFormat().resolvedOptions().timeZone;
