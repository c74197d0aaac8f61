import { stored } from "#lib/stored.ts";
import { MAX_KEYS } from "./schemas.ts";

/**
 * The keys of the bookings that were made here. A frame on another site gets no cookie, but it does
 * get storage of its own for that site, which the page around it cannot read.
 */
export const bookingKeys = stored<string[]>("localStorage", "booking-keys", []);

export function keepKey(key: string): void {
  const others = bookingKeys.read().filter((kept) => kept !== key);
  bookingKeys.write([...others, key].slice(-MAX_KEYS));
}
