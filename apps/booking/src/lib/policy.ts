export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

export const WORKSHOP_ZONE = "America/Los_Angeles";
export const WORKSHOP_ADDRESS = "Larch & Spoke, 418 SE Sprocket Lane, Portland, Oregon";

export const SLOT_STEP_MINUTES = 30;
export const LEAD_TIME_HOURS = 2;
export const DAYS_BOOKABLE_AHEAD = 366;
/** Counted by visitor and never by address, which a whole room may share. */
export const MAX_UPCOMING_BOOKINGS = 20;

export const FREE_CHANGE_HOURS = 24;
export const LATE_FEE_CENTS = 1500;

export const freeChangesUntil = (start: number): number => start - FREE_CHANGE_HOURS * HOUR;

/** Moving costs the same as cancelling. Otherwise a late move would be a way to cancel for free. */
export function changeFeeCents(start: number, now: number): number {
  return now > freeChangesUntil(start) ? LATE_FEE_CENTS : 0;
}

const DOLLARS = new Intl.NumberFormat("en-US", { style: "currency", currency: "USD" });
export const dollars = (cents: number): string => DOLLARS.format(cents / 100);

export const CHANGE_RULE = `Moving or cancelling is free until ${FREE_CHANGE_HOURS} hours before the start, then ${dollars(LATE_FEE_CENTS)}.`;
