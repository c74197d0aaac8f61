import { described, email, text, wholeNumber } from "@webmcp-reference/webmcp";
import * as z from "zod/mini";
import { pageField, serviceField, staffField } from "../slots/inputs.ts";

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
});
export const moveInput = z.object({ booking, start, staff: staffField });
export const cancelInput = z.object({ booking });
export const listInput = z.object({
  show: z.optional(described(z.enum(["upcoming", "past"]), "Defaults to upcoming. Past includes cancelled.")),
  page: pageField,
});

export const MAX_KEYS = 100;
const keys = z.optional(z.array(z.uuid()).check(z.maxLength(MAX_KEYS)));
export const keysInput = z.object({ keys });
/** The page adds the keys that it has kept. An agent never sees them. */
export const bookRequest = z.extend(bookInput, { keys });

// An order is what the person approved. The server works each figure out again, and refuses if one differs.
const count = (description: string): z.ZodMiniInt => wholeNumber({ min: 0, max: 1e7, description });
const approvedStaff = text({ max: 80, description: "The mechanic who was shown." });

export const cancelOrder = z.object({
  booking,
  revision: count("The booking's revision when it was shown."),
  feeCents: count("The fee that was shown."),
});
export const moveOrder = z.extend(cancelOrder, { start, staff: approvedStaff });
export const bookOrder = z.extend(bookInput, {
  key: z.uuid(),
  staff: approvedStaff,
  priceCents: count("The price that was shown."),
});

export type BookInput = z.output<typeof bookInput>;
export type MoveInput = z.output<typeof moveInput>;
export type CancelInput = z.output<typeof cancelInput>;
export type BookOrder = z.output<typeof bookOrder>;
export type MoveOrder = z.output<typeof moveOrder>;
export type CancelOrder = z.output<typeof cancelOrder>;
