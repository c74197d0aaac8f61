import type { MedusaContainer } from "@medusajs/framework/types";
import { ContainerRegistrationKeys, Modules } from "@medusajs/framework/utils";
import { deleteReservationsByLineItemsWorkflow } from "@medusajs/medusa/core-flows";
import { listOrderLinks } from "./carts.ts";
import { findCollectionId, returnPayments } from "./payments.ts";

/** Medusa authorises the payment last, so an order that is paid is also linked and reserved. */
export async function isPlaced(container: MedusaContainer, cartId: string): Promise<boolean> {
  const collectionId = await findCollectionId(container, cartId);
  if (!collectionId || (await listOrderLinks(container, [cartId])).length === 0) return false;
  const { status, payments = [] } = await container
    .resolve(Modules.PAYMENT)
    .retrievePaymentCollection(collectionId, { relations: ["payments"] });
  return ["authorized", "completed"].includes(status) && payments.some((payment) => !payment.canceled_at);
}

/** The orders that these carts are becoming. One exists before its link does, so it names its cart itself. */
export async function orderIdsFrom(container: MedusaContainer, cartIds: string[]): Promise<string[]> {
  if (cartIds.length === 0) return [];
  const filter: Record<string, unknown> = { metadata: { cart_id: { $in: cartIds } } };
  const orders = await container.resolve(Modules.ORDER).listOrders(filter, { select: ["id"] });
  return orders.map(({ id }) => id);
}

/** Leaves no order and an open cart, however far its completion got. It is safe to interrupt and to repeat. */
export async function undoCompletion(container: MedusaContainer, cart_id: string): Promise<void> {
  const link = container.resolve(ContainerRegistrationKeys.LINK);
  const cart = { [Modules.CART]: { cart_id } };
  const payment_collection_id = await findCollectionId(container, cart_id);
  if (payment_collection_id) await returnPayments(container, [payment_collection_id]);

  const linked = (await listOrderLinks(container, [cart_id])).map(({ order_id }) => order_id);
  const orderIds = [...linked, ...(await orderIdsFrom(container, [cart_id]))];
  if (orderIds.length > 0) await container.resolve(Modules.ORDER).softDeleteOrders(orderIds);
  await releaseStockOfDeletedOrders(container);

  for (const order_id of linked) await link.dismiss({ [Modules.ORDER]: { order_id }, ...cart });
  // The next attempt starts a payment of its own.
  if (payment_collection_id) await link.dismiss({ ...cart, [Modules.PAYMENT]: { payment_collection_id } });
  await container.resolve(Modules.CART).updateCarts(cart_id, { completed_at: null });
}

/** Asked of the tables, because Medusa's own rollback may have deleted the order and not its reservations. */
async function releaseStockOfDeletedOrders(container: MedusaContainer): Promise<void> {
  const { rows } = await container
    .resolve(ContainerRegistrationKeys.PG_CONNECTION)
    .raw<{ rows: { id: string }[] }>(
      `select line_item_id as id from reservation_item
     where deleted_at is null and line_item_id is not null and not exists (
       select from order_item item join "order" on "order".id = item.order_id
       where item.item_id = line_item_id and "order".deleted_at is null)`,
    );
  const ids = rows.map(({ id }) => id);
  if (ids.length > 0) await deleteReservationsByLineItemsWorkflow(container).run({ input: { ids } });
}
