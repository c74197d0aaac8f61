import type { MedusaContainer } from "@medusajs/framework/types";
import { MedusaError, Modules } from "@medusajs/framework/utils";
import { MAX_LINE_QUANTITY, MAX_LINES } from "../api/validators.ts";
import type { Cart } from "./carts.ts";
import { LINE_FIELDS, toFigures, toLineItem } from "./line-item.ts";
import { planAdd, type Add } from "./plan-add.ts";
import { readPricedCart, type PricedCart } from "./pricing/priced-cart.ts";
import { retotal } from "./pricing/refresh.ts";
import { priceVariants, type Offer, type Wanted } from "./pricing/variants.ts";
import { findShortages } from "./stock.ts";

const REMEMBERED_ADDS = 10;

/** Adds all of the items or none. A repeat with the same key adds only what the first did not. Needs the cart's turn. */
export async function addItems(
  container: MedusaContainer,
  cartId: string,
  items: Wanted[],
  key?: string,
): Promise<Cart> {
  const cart = await readPricedCart(container, cartId);
  const held = new Map(cart.items?.map((line) => [line.variant_id ?? line.id, Number(line.quantity)]));
  const adds = (cart.metadata?.adds ?? []) as Add[];
  const earlier = adds.find((add) => add.key === key);
  const wanted = planAdd(held, items, earlier);
  const offers = await checkWanted(container, cart, wanted);

  // Noted before the lines are written, so that a repeat is known however far this one gets.
  if (key && !earlier) {
    // The cart's id is noted with it, which spares its order a write: see `completeOrUndo`.
    const metadata = { cart_id: cartId, adds: [{ key, wanted }, ...adds].slice(0, REMEMBERED_ADDS) };
    await container.resolve(Modules.CART).updateCarts(cartId, { metadata });
  }
  await writeLines(container, cart, offers);
  return retotal(container, await readPricedCart(container, cartId));
}

/** Zero removes the line. Needs the cart's turn. */
export async function setQuantity(
  container: MedusaContainer,
  cartId: string,
  lineId: string,
  quantity: number,
): Promise<Cart> {
  const cart = await readPricedCart(container, cartId);
  const line = cart.items?.find(({ id }) => id === lineId);
  if (!line) throw new MedusaError(MedusaError.Types.NOT_FOUND, `Line item ${lineId} was not found`);

  if (quantity === 0) {
    await container.resolve(Modules.CART).softDeleteLineItems([lineId]);
  } else {
    const wanted = [{ variant_id: line.variant_id ?? "", quantity }];
    await writeLines(container, cart, await checkWanted(container, cart, wanted));
  }
  return retotal(container, await readPricedCart(container, cartId));
}

/** Every refusal is made here, before anything is written. */
async function checkWanted(container: MedusaContainer, cart: PricedCart, wanted: Wanted[]): Promise<Offer[]> {
  if (wanted.length === 0) return [];
  const variantIds = new Set([...(cart.items ?? []), ...wanted].map(({ variant_id }) => variant_id));
  if (variantIds.size > MAX_LINES || wanted.some(({ quantity }) => quantity > MAX_LINE_QUANTITY)) {
    throw new MedusaError(
      MedusaError.Types.NOT_ALLOWED,
      `A cart holds at most ${MAX_LINES} different items and ${MAX_LINE_QUANTITY} of each`,
    );
  }
  const [offers, shortages] = await Promise.all([
    priceVariants(container, cart, wanted, LINE_FIELDS),
    findShortages(container, cart.sales_channel_id, wanted),
  ]);
  if (shortages.length > 0) {
    throw new MedusaError(MedusaError.Types.NOT_ALLOWED, "Some variant does not have the required inventory");
  }
  return offers;
}

async function writeLines(container: MedusaContainer, cart: PricedCart, offers: Offer[]): Promise<void> {
  const lineIds = new Map(cart.items?.map((line) => [line.variant_id, line.id]));
  const created = offers.filter(({ variant_id }) => !lineIds.has(variant_id));
  const updated = offers.flatMap((offer) => {
    const id = lineIds.get(offer.variant_id);
    return id ? [{ id, ...toFigures(offer) }] : [];
  });
  const carts = container.resolve(Modules.CART);
  if (created.length > 0) await carts.addLineItems(created.map((offer) => toLineItem(cart.id, offer)));
  if (updated.length > 0) await carts.updateLineItems(updated);
}
