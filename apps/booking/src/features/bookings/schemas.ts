import { described, email, text } from "@webmcp-reference/webmcp";
import * as z from "zod/mini";
import { pageField, serviceField, staffField, timeZoneField } from "#features/slots/schemas.ts";

const start = text({
  max: 120,
  description:
    'A start from find_slots, or words: "next Tuesday 3pm". A range, or "first available", takes its first free time.',
});
const booking = text({
  max: 120,
  description: 'A reference, a service, a day, "my next booking" or "my latest booking".',
});

export const bookInput = z.object({
  service: serviceField,
  start,
  name: text({ max: 100, description: "The customer's name." }),
  email: email({ description: "The customer's email address." }),
  staff: staffField,
  timeZone: timeZoneField,
});
export const moveInput = z.object({ booking, start, staff: staffField, timeZone: timeZoneField });
export const cancelInput = z.object({ booking, timeZone: timeZoneField });
export const listInput = z.object({
  show: z.optional(described(z.enum(["upcoming", "past"]), "Defaults to upcoming. Past includes cancelled.")),
  page: pageField,
});

export const MAX_KEYS = 100;
const keys = z.optional(z.array(z.uuid()).check(z.maxLength(MAX_KEYS)));
export const keysInput = z.object({ keys });
/** The page adds the keys that it has kept. An agent never sees them. */
export const bookRequest = z.extend(bookInput, { keys });
