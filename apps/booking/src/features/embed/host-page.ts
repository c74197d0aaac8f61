import { bookingKeys } from "#features/bookings/booking-keys.ts";
import { stored } from "#lib/stored.ts";

/** The origin of the page around the widget, unless it withholds its referrer. */
export const hostOrigin = (): string => URL.parse(document.referrer)?.origin ?? "";

const visits = stored<Record<string, string>>("localStorage", "host-visits", {});

/**
 * A host names a new `visit` when its visitor signs out. It cannot reach the widget's storage, so the widget
 * drops the keys itself, and the next person at the computer is shown no links.
 */
export function followHostVisit(visit: string | undefined): void {
  const known = visits.read();
  if (visit === undefined || known[hostOrigin()] === visit) return;
  bookingKeys.write([]);
  visits.write({ ...known, [hostOrigin()]: visit });
}
