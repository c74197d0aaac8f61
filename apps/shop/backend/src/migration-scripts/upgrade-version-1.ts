import type { ExecArgs } from "@medusajs/framework/types";
import { ContainerRegistrationKeys, Modules } from "@medusajs/framework/utils";
import { findOriginal, ownDemoCustomer } from "../lib/demo-customer.ts";

/** Medusa runs this once for each database, after the modules' migrations. A new database has nothing to move. */
export default async function migrate({ container }: ExecArgs): Promise<void> {
  const database = container.resolve(ContainerRegistrationKeys.PG_CONNECTION);

  // Orders that a crash left with no payment. The next start undoes them and reopens their carts.
  await database.raw(`
    insert into unfinished_work (id, kind)
    select cart_id, 'completion' from visitor_cart join order_cart using (cart_id)
      join "order" on "order".id = order_id join cart_payment_collection paying using (cart_id)
    where "order".status = 'pending' and "order".deleted_at is null and order_cart.deleted_at is null
      and not exists (select from payment where payment_collection_id = paying.payment_collection_id)
      and not exists (select from order_fulfillment where order_id = "order".id)
    on conflict do nothing`);

  // What each browser bought as the shared demo customer goes to its own copy.
  const original = await findOriginal(container);
  if (!original) return;
  const { rows } = await database.raw<{
    rows: { visitor: string; cart_id: string; order_id: string | null }[];
  }>(
    `select visitor, cart_id, order_id from visitor_cart join cart on cart.id = cart_id
       left join order_cart using (cart_id) where cart.customer_id = ?`,
    [original.id],
  );
  for (const { visitor, cart_id, order_id } of rows) {
    const customer_id = await ownDemoCustomer(container, visitor);
    if (order_id) await database("order").where({ id: order_id }).update({ customer_id });
    await container.resolve(Modules.CART).updateCarts(cart_id, { customer_id });
  }
}
