import type { MedusaContainer, OrderDTO } from "@medusajs/framework/types";
import { Modules } from "@medusajs/framework/utils";
import { completeCartWorkflow } from "@medusajs/medusa/core-flows";
import { unfinished } from "../modules/unfinished/service.ts";
import { approvalFor } from "./approval.ts";
import { listOrderIds, type Cart } from "./carts.ts";
import { inTurnForAll } from "./in-turn.ts";
import { readOrder } from "./orders.ts";
import { startPayment } from "./payments.ts";
import { readPricedCart } from "./pricing/priced-cart.ts";
import { reprice } from "./pricing/refresh.ts";
import { findShortages } from "./stock.ts";
import { undoCompletion } from "./undo-completion.ts";

type Shortage = { product_title?: string; variant_title?: string; available: number };

export type Checkout =
  | { state: "placed"; order: Pick<OrderDTO, "display_id" | "total">; repeated: boolean }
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

  let stored = await readPricedCart(container, cartId);
  if (customerId && customerId !== stored.customer_id) {
    await container.resolve(Modules.CART).updateCarts(cartId, { customer_id: customerId });
    stored = await readPricedCart(container, cartId);
  }
  const cart = await reprice(container, stored);
  if (!cart.items?.length || !cart.email || !cart.shipping_methods?.length)
    return { state: "incomplete", cart };
  const shortages = await findShortages(container, cart.sales_channel_id, cart.items);
  if (shortages.length > 0) return { state: "short", cart, shortages };
  return { state: "quoted", cart, approval: approvalFor(cart) };
}

/**
 * Buyers of the same variant take turns, and stock is checked within the turn. Left to race, the losers fail
 * halfway through Medusa's workflow, whose rollback can itself fail and leave them an unpaid order.
 */
export async function complete(container: MedusaContainer, cart: Cart): Promise<Checkout> {
  await startPayment(container, cart);
  const variantIds = (cart.items ?? []).flatMap((item) => item.variant_id ?? []);

  return inTurnForAll(container, variantIds, async () => {
    const shortages = await findShortages(container, cart.sales_channel_id, cart.items ?? []);
    if (shortages.length > 0) return { state: "short", cart, shortages };
    const { display_id } = await container
      .resolve(Modules.ORDER)
      .retrieveOrder(await completeOrUndo(container, cart), { select: ["id", "display_id"] });
    return { state: "placed", order: { display_id, total: cart.total }, repeated: false };
  });
}

/** If this process dies in here, `recovery.ts` finds the work unfinished. */
async function completeOrUndo(container: MedusaContainer, { id, metadata }: Cart): Promise<string> {
  // An order gets its cart's metadata, and so can be found before Medusa has linked the two.
  if (metadata?.cart_id !== id)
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
