"use server";

import { defineAction, ok } from "@webmcp-reference/webmcp";
import * as z from "zod/mini";
import { changeBooking } from "#db/bookings.ts";
import { ownBookings } from "#features/bookings/own-bookings.ts";
import { isUpcoming } from "#features/bookings/summary.ts";

/** The invented customer of `evals.json`. A booking under any other name is left alone. */
const CUSTOMER = { name: "Ada Lovelace", email: "ada@example.com" };

/** Cancels what a journey booked in this browser and did not get as far as cancelling. */
export const setUpJourney = defineAction(z.object({}), async () => {
  for (const booking of await ownBookings()) {
    const isLeftOver = booking.name === CUSTOMER.name && booking.email === CUSTOMER.email;
    if (isLeftOver && isUpcoming(booking, Date.now())) await changeBooking(booking, { status: "cancelled" });
  }
  return ok({});
});
