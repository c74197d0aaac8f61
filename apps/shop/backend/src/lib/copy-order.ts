import type {
  CreateOrderDTO,
  FulfillmentDTO,
  MedusaContainer,
  OrderDTO,
  OrderLineItemDTO,
} from "@medusajs/framework/types";
import { ContainerRegistrationKeys, Modules } from "@medusajs/framework/utils";
import { WAIT_SECONDS } from "./in-turn.ts";
import { PAYMENT_PROVIDER } from "./payments.ts";

const FIELDS = [
  "display_id created_at email currency_code region_id sales_channel_id shipping_address.*",
  "items.* items.detail.quantity items.tax_lines.* shipping_methods.* shipping_methods.tax_lines.*",
  "fulfillments.location_id fulfillments.provider_id fulfillments.packed_at fulfillments.shipped_at",
].flatMap((line) => line.split(" "));

type Original = Pick<OrderDTO, "display_id" | "created_at"> &
  CreateOrderDTO & { fulfillments: FulfillmentDTO[] };

/** A row's values, without what ties it to its own order. */
function detached<Row extends object>(row: Row): Row {
  const ties = ["id", "detail", "order_id", "item_id", "shipping_method_id", "customer_id"];
  return Object.fromEntries(Object.entries(row).filter(([column]) => !ties.includes(column))) as Row;
}

function detachedWithTax<Row extends { tax_lines?: object[] }>(row: Row): Row {
  return { ...detached(row), tax_lines: row.tax_lines?.map(detached) };
}

/**
 * Gives a customer a seeded order as it was placed, with its number and date. It is written through the
 * modules, because checking out again would take seconds and refuse a product that has been withdrawn.
 */
export async function copyOrder(container: MedusaContainer, id: string, customer_id: string): Promise<void> {
  const { data } = await container
    .resolve(ContainerRegistrationKeys.QUERY)
    .graph({ entity: "order", fields: FIELDS, filters: { id } });
  const { fulfillments, items, shipping_methods, shipping_address, ...original }: Original = data[0];
  const { display_id, created_at, email, currency_code, region_id, sales_channel_id } = original;
  const columns = { display_id, created_at, email, currency_code, region_id, sales_channel_id, customer_id };
  const order = await container.resolve(Modules.ORDER).createOrders({
    ...columns,
    shipping_address: shipping_address ? detached(shipping_address) : undefined,
    items: items?.map(detachedWithTax),
    shipping_methods: shipping_methods?.map(detachedWithTax),
  });

  await pay(container, order);
  const [shipment] = fulfillments;
  if (shipment) await ship(container, order, shipment);
  else for (const item of order.items ?? []) await reserveExtra(container, item);
}

async function pay(container: MedusaContainer, { id, summary, currency_code }: OrderDTO): Promise<void> {
  const payments = container.resolve(Modules.PAYMENT);
  const price = { amount: summary?.original_order_total ?? 0, currency_code };
  const collection = await payments.createPaymentCollections(price);
  const session = await payments.createPaymentSession(collection.id, {
    ...price,
    provider_id: PAYMENT_PROVIDER,
    data: {},
  });
  await payments.authorizePaymentSession(session.id, {});
  await container.resolve(ContainerRegistrationKeys.LINK).create({
    [Modules.ORDER]: { order_id: id },
    [Modules.PAYMENT]: { payment_collection_id: collection.id },
  });
}

async function ship(container: MedusaContainer, order: OrderDTO, original: FulfillmentDTO): Promise<void> {
  const items = (order.items ?? []).map(({ id, title, variant_sku, quantity }) => ({
    line_item_id: id,
    title,
    sku: variant_sku ?? "",
    barcode: "",
    quantity: Number(quantity),
  }));
  const { location_id, provider_id, packed_at, shipped_at } = original;
  const { id } = await container
    .resolve(Modules.FULFILLMENT)
    .createFulfillment({ location_id, provider_id, packed_at, shipped_at, items, delivery_address: {} });
  await container.resolve(ContainerRegistrationKeys.LINK).create({
    [Modules.ORDER]: { order_id: order.id },
    [Modules.FULFILLMENT]: { fulfillment_id: id },
  });
}

/** Adds the units that it reserves, so that signing in can never sell a product out. */
async function reserveExtra(
  container: MedusaContainer,
  { id, variant_sku, quantity }: OrderLineItemDTO,
): Promise<void> {
  const inventory = container.resolve(Modules.INVENTORY);
  const [item] = await inventory.listInventoryItems({ sku: variant_sku ?? "" });
  const [level] = item ? await inventory.listInventoryLevels({ inventory_item_id: item.id }) : [];
  if (!level) return;
  const { inventory_item_id, location_id } = level;
  // The same lock as Medusa's own changes to this stock.
  await container.resolve(Modules.LOCKING).execute(
    inventory_item_id,
    async () => {
      await inventory.adjustInventory(inventory_item_id, location_id, quantity);
      await inventory.createReservationItems({ line_item_id: id, inventory_item_id, location_id, quantity });
    },
    { timeout: WAIT_SECONDS },
  );
}
