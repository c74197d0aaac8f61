import type { MedusaContainer, OrderDetailDTO } from "@medusajs/framework/types";
import { ContainerRegistrationKeys, getVariantAvailability, Modules } from "@medusajs/framework/utils";
import { completeCartWorkflow, refreshCartItemsWorkflow } from "@medusajs/medusa/core-flows";
import { unfinished } from "../modules/unfinished/service.ts";
import { approvalFor } from "./approval.ts";
import { listOrderIds, readCart, type Cart } from "./carts.ts";
import { inTurnForAll } from "./in-turn.ts";
import { readOrder } from "./orders.ts";
import { startPayment } from "./payments.ts";
import { undoCompletion } from "./undo-completion.ts";

type Shortage = { product_title?: string; variant_title?: string; available: number };

export type Checkout =
  | { state: "placed"; order: OrderDetailDTO; repeated: boolean }
  | { state: "incomplete"; cart: Cart }
  | { state: "short"; cart: Cart; shortages: Shortage[] }
  | { state: "quoted"; cart: Cart; approval: string };

/** Prices the cart afresh, since Medusa keeps the price that an item had when it was added. */
export async function quote(
  container: MedusaContainer,
  cartId: string,
  customerId?: string,
): Promise<Checkout> {
  const [orderId] = await listOrderIds(container, [cartId]);
  if (orderId) return { state: "placed", order: await readOrder(container, orderId), repeated: true };

  if (customerId) await container.resolve(Modules.CART).updateCarts(cartId, { customer_id: customerId });
  await refreshCartItemsWorkflow(container).run({ input: { cart_id: cartId, force_refresh: true } });

  const cart = await readCart(container, cartId);
  if (!cart.items?.length || !cart.email || !cart.shipping_methods?.length)
    return { state: "incomplete", cart };
  const shortages = await findShortages(container, cart);
  if (shortages.length > 0) return { state: "short", cart, shortages };
  return { state: "quoted", cart, approval: approvalFor(cart) };
}

/**
 * Buyers of the same variant take turns, and stock is checked within the turn. Left to race, the losers fail
 * halfway through Medusa's workflow, whose rollback can itself fail and leave them an unpaid order.
 */
export async function complete(container: MedusaContainer, cart: Cart): Promise<Checkout> {
  await startPayment(container, cart.id);
  const variantIds = (cart.items ?? []).flatMap((item) => item.variant_id ?? []);

  return inTurnForAll(container, variantIds, async () => {
    const shortages = await findShortages(container, cart);
    if (shortages.length > 0) return { state: "short", cart, shortages };
    const orderId = await completeOrUndo(container, cart.id);
    return { state: "placed", order: await readOrder(container, orderId), repeated: false };
  });
}

/** If this process dies in here, `recovery.ts` finds the work unfinished. */
async function completeOrUndo(container: MedusaContainer, id: string): Promise<string> {
  // An order gets its cart's metadata, and so can be found before Medusa has linked the two.
  await container.resolve(Modules.CART).updateCarts(id, { metadata: { cart_id: id } });
  await unfinished(container).createUnfinishedWorks({ id, kind: "completion" });
  const { result, errors } = await completeCartWorkflow(container).run({
    input: { id },
    throwOnError: false,
  });
  const [failure] = errors;
  if (failure) await undoCompletion(container, id);
  await unfinished(container).deleteUnfinishedWorks(id);
  if (failure) throw failure.error;
  return result.id;
}

async function findShortages(container: MedusaContainer, cart: Cart): Promise<Shortage[]> {
  const items = cart.items ?? [];
  const stock = await getVariantAvailability(container.resolve(ContainerRegistrationKeys.QUERY), {
    variant_ids: items.flatMap((item) => item.variant_id ?? []),
    sales_channel_id: cart.sales_channel_id ?? "",
  });
  return items.flatMap(({ product_title, variant_title, variant_id, quantity }) => {
    // Availability is null for a variant whose stock is not tracked.
    const available = stock[variant_id ?? ""]?.availability ?? Infinity;
    return available < Number(quantity) ? [{ product_title, variant_title, available }] : [];
  });
}
