"use server";

import { defineAction, defineApproval, fail, ok, type Result } from "@webmcp-reference/webmcp";
import * as z from "zod/mini";
import { findOrder } from "#features/orders/find-order.ts";
import type { Cart, Delivery, ShippingOption } from "#lib/types.ts";
import { getFilledCart, type CartResult } from "#medusa/cart.ts";
import { checkOut, getShippingOptions, saveDelivery } from "#medusa/checkout.ts";
import { MAX_AGE } from "#medusa/recent.ts";
import { readSession } from "#medusa/session.ts";
import { findShipping } from "./find-shipping.ts";
import { deliveryInput } from "./schemas.ts";

export async function startCheckout(): Promise<Result<{ cart: Cart; options: ShippingOption[] }>> {
  const current = await getFilledCart(await readSession());
  if (!current.ok) return current;
  const shipping = await getShippingOptions(current.id, MAX_AGE.fresh);
  return shipping.ok ? ok({ cart: current.cart, options: shipping.options }) : shipping;
}

export async function getSavedAddress(): Promise<Result<{ address: Omit<Delivery, "shipping"> }>> {
  const last = await findOrder(await readSession());
  if (!last.ok) return last;
  if (!last.order.delivery) return fail("not_found", "The last order has no address.");
  const { shipping: _shipping, ...address } = last.order.delivery;
  return ok({ address });
}

export const setDelivery = defineAction(deliveryInput, async (input): Promise<CartResult> => {
  const current = await getFilledCart(await readSession());
  if (!current.ok) return current;
  const offered = await getShippingOptions(current.id, MAX_AGE.names);
  if (!offered.ok) return offered;

  // Settled before the first write, so that a wrong option leaves the old address too.
  const found = findShipping(input.shipping, offered.options);
  return found.ok ? saveDelivery(current.id, input, found.option) : found;
});

export const { quote: quoteOrder, commit: placeOrder } = defineApproval(z.object({}), {
  quote: async () => checkOut(await readSession()),
  async commit({ approval }) {
    // Medusa checks its own digest of the figures under the cart's lock, so nothing can change in between.
    const checkout = await checkOut(await readSession(), approval);
    if (!checkout.ok) return checkout;
    return "done" in checkout
      ? ok(checkout.done)
      : fail("conflict", "The cart has just changed. Order again.");
  },
  // Medusa knows an order by its cart, so the quote reports one that is placed already.
  find: async () => undefined,
});
