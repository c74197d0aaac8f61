// The backend skips Medusa's refresh of a cart when nothing has changed. Here Medusa's own routes are the judge.
import { siteEnv, test } from "@webmcp-reference/site-checks";
import { expect } from "@webmcp-reference/testing";
import { act, buy, fillCheckout } from "./actions.ts";
import { DELIVERY } from "./main-journey.ts";
import { ledger, sql, storedOrder } from "./medusa.ts";
import { cartIdOf } from "./stored-cart.ts";

const SKU = "brass-bell-one-size";

async function askMedusa(client, path, data) {
  const response = await client.post(`${siteEnv("shop", "MEDUSA_BACKEND_URL")}/store${path}`, {
    headers: { "x-publishable-api-key": "pk_larch_and_spoke" },
    data,
  });
  await expect(response).toBeOK();
  return (await response.json()).cart;
}

/** Sets columns of the rows that match, until it is disposed of. */
async function change(table, where, values) {
  const columns = Object.keys(values).join();
  const rows = await sql(`select id, to_jsonb(t) as old from ${table} t where ${where}`);
  expect(rows).not.toEqual([]);
  const set = (id, row) =>
    sql(
      `update ${table} set (${columns}) = (select ${columns} from jsonb_populate_record(null::${table}, $2))
       where id = $1`,
      id,
      row,
    );
  for (const { id } of rows) await set(id, values);
  return {
    async [Symbol.asyncDispose]() {
      for (const { id, old } of rows) await set(id, old);
    },
  };
}

const amount = (column, value) => ({
  [column]: value,
  [`raw_${column}`]: { value: String(value), precision: 20 },
});
const WELCOME = "code = 'WELCOME10'";
const BELL_PRICE = `price_set_id in (select price_set_id from product_variant_price_set link
  join product_variant v on v.id = link.variant_id where sku = '${SKU}')`;
const SHIPPING_PRICE = "price_set_id in (select price_set_id from shipping_option_price_set)";
const WELCOME_METHOD = `promotion_id = (select id from promotion where ${WELCOME})`;

const CHANGES = {
  "an item's price": { code: true, make: () => change("price", BELL_PRICE, amount("amount", 25)) },
  "the price of shipping": { code: false, make: () => change("price", SHIPPING_PRICE, amount("amount", 11)) },
  "the tax rate": { code: true, make: () => change("tax_rate", "true", { rate: 9.5 }) },
  "an end to tax": { code: false, make: () => change("region", "true", { automatic_taxes: false }) },
  "a code's worth": {
    code: true,
    make: () => change("promotion_application_method", WELCOME_METHOD, amount("value", 15)),
  },
  "a code's end": { code: true, make: () => change("promotion", WELCOME, { status: "inactive" }) },
  "an automatic promotion": { code: false, make: () => change("promotion", WELCOME, { is_automatic: true }) },
};

for (const [what, { code, make }] of Object.entries(CHANGES)) {
  test(`a quote follows ${what} as Medusa's own refresh does @once`, async ({ request }) => {
    await fillCheckout(request);
    if (code) await act(request, "applyDiscount", { code: "WELCOME10" });
    const before = await act(request, "quoteOrder", {});

    await using _changed = await make();
    const { code: refusal, figures } = await act(request, "placeOrder", before.token);
    expect(refusal).toBe("conflict");
    expect(figures.cart.totals.total).not.toBe(before.figures.cart.totals.total);

    // A new postal code makes Medusa work out everything again.
    const refreshed = await askMedusa(request, `/carts/${await cartIdOf(request)}`, {
      shipping_address: { country_code: "us", postal_code: "97201" },
    });
    expect(Math.abs(figures.cart.totals.total - refreshed.total)).toBeLessThan(0.0051);
  });
}

test("a quote of a cart that is up to date rewrites none of it @once", async ({ request }) => {
  await act(request, "addToCart", { product: "Hex Key Set", quantity: 3 });
  await act(request, "applyDiscount", { code: "WELCOME10" });
  await fillCheckout(request);
  await act(request, "setDelivery", { ...DELIVERY, shipping: "Express" });
  const tables = ["line_item", "line_item_tax_line", "line_item_adjustment", "shipping_method_tax_line"];
  const rows = () =>
    sql(tables.map((table) => `select count(*), max(updated_at) from cart_${table}`).join(" union all "));

  const before = await rows();
  const { figures } = await act(request, "quoteOrder", {});
  expect(figures.cart).toMatchObject({ codes: ["WELCOME10"], totals: { shipping: 19 } });
  expect(await rows()).toEqual(before);
});

test("a line is stored as Medusa's own route stores it @once", async ({ request }) => {
  const lineIn = (cartId) =>
    sql(
      `select to_jsonb(line) - '{id,cart_id,created_at,updated_at}'::text[] as line,
         to_jsonb(tax) - '{id,item_id,created_at,updated_at}'::text[] as tax
       from cart_line_item line join cart_line_item_tax_line tax on tax.item_id = line.id where cart_id = $1`,
      cartId,
    );
  await act(request, "addToCart", { product: "Drizzle Rain Jacket", variant: "Blue / M", quantity: 2 });
  const ours = await lineIn(await cartIdOf(request));

  const { id } = await askMedusa(request, "/carts", {});
  await askMedusa(request, `/carts/${id}/line-items`, { variant_id: ours[0].line.variant_id, quantity: 2 });
  expect(ours).toEqual(await lineIn(id));
});

test("a product that is withdrawn cannot be ordered, and can be removed @once", async ({ request }) => {
  await fillCheckout(request);
  await using _withdrawn = await change("product", "handle = 'brass-bell'", { status: "draft" });
  expect(await act(request, "quoteOrder", {})).toMatchObject({
    error: expect.stringContaining("no longer sold"),
  });
  expect(await act(request, "updateCartItem", { product: "bell", quantity: 0 })).toMatchObject({
    cart: { lines: [] },
  });
});

for (const { what, values, reserved } of [
  { what: "allows backorders", values: { allow_backorder: true }, reserved: 1 },
  { what: "has untracked stock", values: { manage_inventory: false }, reserved: 0 },
]) {
  test(`an item that ${what} is ordered with none on the shelf @once`, async ({ request }) => {
    const before = await ledger(SKU);
    const shelf = `inventory_item_id = (select id from inventory_item where sku = '${SKU}')`;
    await using _bare = await change("inventory_level", shelf, amount("stocked_quantity", 0));
    expect(await act(request, "addToCart", { product: "Brass Bell" })).toMatchObject({ code: "conflict" });

    await using _allowed = await change("product_variant", `sku = '${SKU}'`, values);
    const { number, total } = await buy(request);
    expect(await storedOrder(number)).toMatchObject({ items: [`1 ${SKU}`], paid: total });
    expect(await ledger(SKU)).toMatchObject({ reserved: before.reserved + reserved });
  });
}
