import type { MedusaContainer, ProductDTO } from "@medusajs/framework/types";
import { Modules } from "@medusajs/framework/utils";
import {
  addShippingMethodToCartWorkflow,
  completeCartWorkflow,
  createCartWorkflow,
  createCustomerAccountWorkflow,
  createOrderFulfillmentWorkflow,
  createOrderShipmentWorkflow,
  updateProductsWorkflow,
} from "@medusajs/medusa/core-flows";
import { readCart } from "../lib/carts.ts";
import { DEMO_EMAIL } from "../lib/demo-customer.ts";
import { startPayment } from "../lib/payments.ts";
import { backdate, backdateShipments } from "./backdate.ts";
import { only, type SeededStore } from "./store.ts";

const LOGIN = { email: DEMO_EMAIL, password: "ride-all-year" };
const NAME = { first_name: "Robin", last_name: "Alder" };
const ADDRESS = {
  ...NAME,
  address_1: "418 Larch Lane",
  city: "Portland",
  postal_code: "97214",
  country_code: "us",
};

/** Withdrawn after it was bought, so that reordering has a missing product to deal with. */
const DISCONTINUED = "halogen-front-light";

const PAST_ORDERS: { daysAgo: number; shipped: boolean; skus: Record<string, number> }[] = [
  { daysAgo: 210, shipped: true, skus: { "halogen-front-light-one-size": 1 } },
  { daysAgo: 64, shipped: true, skus: { "drizzle-rain-jacket-yellow-m": 1, "merino-socks-m": 2 } },
  { daysAgo: 12, shipped: true, skus: { "inner-tube-700-x-35-45": 3, "wet-weather-chain-lube-one-size": 1 } },
  { daysAgo: 1, shipped: false, skus: { "cork-bar-tape-one-size": 1 } },
];

/** Nobody signs in as this customer. Each browser gets a copy. */
export async function seedCustomer(
  container: MedusaContainer,
  store: SeededStore,
  products: ProductDTO[],
): Promise<void> {
  const { authIdentity, error } = await container
    .resolve(Modules.AUTH)
    .register("emailpass", { body: LOGIN });
  if (!authIdentity) throw new Error(`The demo customer could not register: ${error}`);
  const { result: customer } = await createCustomerAccountWorkflow(container).run({
    input: { authIdentityId: authIdentity.id, customerData: { ...NAME, email: LOGIN.email } },
  });

  const variants = products.flatMap((product) => product.variants);
  for (const { daysAgo, shipped, skus } of PAST_ORDERS) {
    const items = Object.entries(skus).map(([sku, quantity]) => ({
      variant_id: only(variants.filter((variant) => variant.sku === sku)).id,
      quantity,
    }));
    const { result: cart } = await createCartWorkflow(container).run({
      input: {
        customer_id: customer.id,
        sales_channel_id: store.salesChannelId,
        shipping_address: ADDRESS,
        items,
      },
    });
    await addShippingMethodToCartWorkflow(container).run({
      input: { cart_id: cart.id, options: [{ id: store.standardShippingId }] },
    });
    await startPayment(container, await readCart(container, cart.id));
    const { result: order } = await completeCartWorkflow(container).run({ input: { id: cart.id } });
    if (shipped) await ship(container, order.id);
    await backdate(container, "order", order.id, daysAgo);
  }
  await backdateShipments(container);

  await updateProductsWorkflow(container).run({
    input: { selector: { handle: DISCONTINUED }, update: { status: "draft" } },
  });
}

async function ship(container: MedusaContainer, order_id: string): Promise<void> {
  const order = await container.resolve(Modules.ORDER).retrieveOrder(order_id, { relations: ["items"] });
  const items = (order.items ?? []).map(({ id, quantity }) => ({ id, quantity }));
  const { result } = await createOrderFulfillmentWorkflow(container).run({ input: { order_id, items } });
  await createOrderShipmentWorkflow(container).run({ input: { order_id, fulfillment_id: result.id, items } });
}
