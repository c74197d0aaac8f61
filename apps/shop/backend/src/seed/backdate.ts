import type { MedusaContainer } from "@medusajs/framework/types";
import { ContainerRegistrationKeys } from "@medusajs/framework/utils";

export function daysAgo(days: number): Date {
  return new Date(Date.now() - days * 24 * 60 * 60 * 1000);
}

/** Medusa's services always stamp a record with the present, so history is written straight to the table. */
export async function backdate(
  container: MedusaContainer,
  table: string,
  id: string,
  days: number,
): Promise<void> {
  const database = container.resolve(ContainerRegistrationKeys.PG_CONNECTION);
  await database(table)
    .where({ id })
    .update({ created_at: daysAgo(days) });
}

/** A seeded order is known by being older than its own lines. It ships on the day that it was placed. */
export async function backdateShipments(container: MedusaContainer): Promise<void> {
  await container.resolve(ContainerRegistrationKeys.PG_CONNECTION).raw(`
    update fulfillment set packed_at = "order".created_at, shipped_at = "order".created_at
    from order_fulfillment link join "order" on "order".id = link.order_id
    where link.fulfillment_id = fulfillment.id and fulfillment.shipped_at is not null
      and "order".created_at < (select min(created_at) from order_item where order_id = "order".id) - interval '1 day'`);
}
