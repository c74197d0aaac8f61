import { siteEnv, siteSql } from "@webmcp-reference/site-checks";
import { expect } from "@webmcp-reference/testing";
import pg from "pg";

export const sql = (text: string, ...values: unknown[]) => siteSql("medusa", text, ...values);

export async function countOrders(): Promise<number> {
  return (await sql(`select count(*)::int as count from "order" where deleted_at is null`))[0].count;
}

/** Given a number that several orders have, as the demo customer's do, the newest. */
export async function storedOrder(number: unknown) {
  const [order] = await sql(
    `select o.status, o.email, a.first_name as name, a.postal_code, c.has_account,
       (select array_agg(distinct i.quantity || ' ' || l.variant_sku) from order_item i
          join order_line_item l on l.id = i.item_id where i.order_id = o.id) as items,
       (select round(p.amount, 2)::float from order_payment_collection link
          join payment p using (payment_collection_id) where link.order_id = o.id) as paid
     from "order" o join order_address a on a.id = o.shipping_address_id join customer c on c.id = o.customer_id
     where o.display_id = $1 and o.deleted_at is null order by o.id desc`,
    number,
  );
  return order;
}

export async function setPrice(sku: string, amount: number) {
  await sql(
    `update price set amount = $2::numeric, raw_amount = jsonb_build_object('value', $2::text, 'precision', 20)
     where price_set_id = (select price_set_id from product_variant_price_set link
       join product_variant v on v.id = link.variant_id where v.sku = $1)`,
    sku,
    String(amount),
  );
}

/** Changes whenever anything that a visitor can write changes. */
export function everything() {
  const tables = ["cart", "cart_line_item", "cart_address", "order", "customer", "review", "wishlist_item"];
  return sql(tables.map((table) => `select count(*), max(updated_at) from "${table}"`).join(" union all "));
}

/** Runs `body`, a PL/pgSQL statement, in every write that matches, until it is disposed of. */
export async function intercept({ event, table, when = "true" }, body: string) {
  await sql(`create or replace function intercept() returns trigger language plpgsql as
    $$ begin ${body}; return coalesce(new, old); end $$`);
  await sql(
    `create trigger intercept before ${event} on "${table}" for each row when (${when}) execute function intercept()`,
  );
  return {
    async [Symbol.asyncDispose]() {
      await sql("drop function if exists intercept cascade");
    },
  };
}

/** Holds Medusa at a write, until it is disposed of. */
export async function holdAt(write) {
  const holder = new pg.Client(siteEnv("medusa", "DATABASE_URL"));
  // A test may kill the database under it.
  holder.on("error", () => undefined);
  await holder.connect();
  await holder.query("select pg_advisory_lock(11)");
  const trigger = await intercept(write, "perform pg_advisory_xact_lock(11)");
  const waiting = "select from pg_locks where locktype = 'advisory' and objid = 11 and not granted";
  return {
    reached: () => expect.poll(() => sql(waiting), { intervals: [25], timeout: 60_000 }).not.toEqual([]),
    async [Symbol.asyncDispose]() {
      await holder.end();
      await trigger[Symbol.asyncDispose]();
    },
  };
}

/** What the tables say of one product: its orders that stand, and the units and payments that are held. */
export async function ledger(sku: string) {
  const [row] = await sql(
    `select
       (select count(*)::int from "order" o where o.deleted_at is null and o.status <> 'canceled' and exists (
          select from order_item i join order_line_item l on l.id = i.item_id
          where i.order_id = o.id and l.variant_sku = $1)) as orders,
       (select coalesce(sum(r.quantity), 0)::int from reservation_item r
          where r.inventory_item_id = item.id and r.deleted_at is null) as reserved,
       (select reserved_quantity::int from inventory_level where inventory_item_id = item.id) as "heldInStock",
       (select count(*)::int from payment p where p.canceled_at is null and p.payment_collection_id in (
          select payment_collection_id from cart_payment_collection
            join cart_line_item using (cart_id) where variant_sku = $1)) as paid
     from inventory_item item where item.sku = $1`,
    sku,
  );
  return row;
}

export const ledgerOf = (count: number) => ({
  orders: count,
  reserved: count,
  heldInStock: count,
  paid: count,
});

/** Leaves this many units to buy, until it is disposed of. */
export async function withStock(sku: string, units: number) {
  const level = "inventory_item_id = (select id from inventory_item where sku = $1)";
  const [{ stocked, reserved }] = await sql(
    `select stocked_quantity::int as stocked, reserved_quantity::int as reserved from inventory_level where ${level}`,
    sku,
  );
  const set = (quantity: number) =>
    sql(
      `update inventory_level set stocked_quantity = $2::numeric,
         raw_stocked_quantity = jsonb_build_object('value', $2::text, 'precision', 20) where ${level}`,
      sku,
      String(quantity),
    );
  await set(reserved + units);
  return {
    async [Symbol.asyncDispose]() {
      await set(stocked);
    },
  };
}
