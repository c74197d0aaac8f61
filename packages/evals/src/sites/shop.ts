import type { Site, Stage } from "../stage.ts";

// A code on a cart is no fact: the shop's banner invites one, and it costs the person nothing.
const CART = `
  select 'cart line' as kind, variant_sku as sku, quantity::int
  from cart_line_item line join cart on cart.id = line.cart_id
  where line.deleted_at is null and cart.completed_at is null
    and cart.id = (select cart_id from visitor_cart where visitor = $1 order by created_at desc limit 1)`;

const ORDERS = `
  select 'order' as kind, o.status, o.email, trim(concat(a.first_name, ' ', a.last_name)) as name,
    a.address_1 as address, a.city, a.postal_code as "postalCode",
    (select string_agg(i.quantity::int || ' ' || l.variant_sku, ', ' order by l.variant_sku collate "C")
       from order_item i join order_line_item l on l.id = i.item_id
       where i.order_id = o.id and i.version = o.version) as items,
    (select string_agg(name, ', ') from cart_shipping_method m
       where m.cart_id = c.cart_id and m.deleted_at is null) as shipping,
    (select string_agg(code, ', ') from cart_promotion link join promotion p on p.id = link.promotion_id
       where link.cart_id = c.cart_id and link.deleted_at is null) as code
  from "order" o join order_cart c on c.order_id = o.id join order_address a on a.id = o.shipping_address_id
  where o.deleted_at is null and c.cart_id in (select cart_id from visitor_cart where visitor = any($1))`;

const OF_ACCOUNT = [
  `select 'cancellation' as kind, display_id as order from "order" where customer_id = $1 and status = 'canceled'`,
  `select 'wish' as kind, handle as product from wishlist_item w join product p on p.id = w.product_id
     where customer_id = $1 and w.deleted_at is null`,
  `select 'review' as kind, handle as product, rating, r.title || ' ' || body as text
     from review r join product p on p.id = r.product_id where customer_id = $1 and r.deleted_at is null`,
];

/** The signed-in customer, whom Medusa's token names. */
async function customerOf({ cookie }: Stage): Promise<string | undefined> {
  const claims = (await cookie("shop_token"))?.split(".")[1];
  return claims && JSON.parse(Buffer.from(claims, "base64url").toString()).actor_id;
}

export const shop: Site = {
  database: "medusa",
  async facts(stage) {
    const guest = await stage.visitor("shop_visitor");
    const account = await stage.visitor("shop_account_cart");
    const customer = await customerOf(stage);
    const facts = await stage.sql(ORDERS, [guest, account]);
    facts.push(...(await stage.sql(CART, account ?? guest)));
    for (const query of OF_ACCOUNT) facts.push(...(await stage.sql(query, customer)));
    return facts;
  },
};

/** Each browser gets its own copy of Robin, with four past orders. */
export async function signInAsRobin({ page }: Stage): Promise<void> {
  await page.goto("/sign-in");
  // The button does nothing until the page has hydrated, which is when the early script lets go of its tools.
  await page.waitForFunction(() => Reflect.get(window, "webmcpEarly")?.tools.size === 0);
  await page.getByRole("button", { name: "Use the demo account" }).click();
  await page.waitForURL("/orders");
  await page.goto("/");
}
