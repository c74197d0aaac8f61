// Medusa's refresh reads the whole cart six times and rewrites it, in about 170 queries, although usually nothing
// has changed. These ask the same modules the same questions once, and run it only if an answer differs.
import type { MedusaContainer } from "@medusajs/framework/types";
import { refreshCartItemsWorkflow } from "@medusajs/medusa/core-flows";
import { readCart, type Cart } from "../carts.ts";
import { haveDiscountsChanged } from "./discounts.ts";
import { readPricedCart, withoutContext, type PricedCart } from "./priced-cart.ts";
import { hasShippingChanged } from "./shipping.ts";
import { updateTax } from "./tax.ts";
import { havePricesChanged } from "./variants.ts";

async function runRefresh(
  container: MedusaContainer,
  cart_id: string,
  force_refresh: boolean,
): Promise<Cart> {
  await refreshCartItemsWorkflow(container).run({ input: { cart_id, force_refresh } });
  return readCart(container, cart_id);
}

/** Brings the tax, discounts and shipping up to date. Each line keeps its price. */
export async function retotal(container: MedusaContainer, stored: PricedCart): Promise<Cart> {
  // Tax comes first, because the rules of the other two may ask about totals that include it.
  const cart = (await updateTax(container, stored)) ? await readPricedCart(container, stored.id) : stored;
  const changes = await Promise.all([
    haveDiscountsChanged(container, cart),
    hasShippingChanged(container, cart),
  ]);
  return changes.includes(true) ? runRefresh(container, cart.id, false) : withoutContext(cart);
}

/** Brings every figure up to date. Throws if something in the cart is no longer sold. */
export async function reprice(container: MedusaContainer, cart: PricedCart): Promise<Cart> {
  return (await havePricesChanged(container, cart))
    ? runRefresh(container, cart.id, true)
    : retotal(container, cart);
}
