import type { CartDTO, MedusaContainer } from "@medusajs/framework/types";
import { ContainerRegistrationKeys, MedusaError, Modules } from "@medusajs/framework/utils";
import { unfinished } from "../modules/unfinished/service.ts";
import { VISITOR_MODULE, type VisitorService } from "../modules/visitor/index.ts";
import { inTurn } from "./in-turn.ts";

export type Cart = CartDTO & { discount_subtotal: number; promotions?: { code: string }[] };

/** What a cart and an order have in common. */
export const PURCHASE_FIELDS = [
  "id",
  "email",
  "currency_code",
  "total",
  "item_subtotal",
  "shipping_subtotal",
  "discount_subtotal",
  "tax_total",
  "items.*",
  "promotions.code",
  "shipping_address.*",
  "shipping_methods.name",
];

export async function readCart<Read extends Cart = Cart>(
  container: MedusaContainer,
  id: string,
  moreFields: string[] = [],
): Promise<Read> {
  const { data } = await container.resolve(ContainerRegistrationKeys.QUERY).graph(
    {
      entity: "cart",
      fields: [...PURCHASE_FIELDS, "metadata", "customer_id", "sales_channel_id", ...moreFields],
      filters: { id },
      // One query, where the default makes one for each of the cart's tables.
      strategy: "joined",
    },
    { throwIfKeyNotFound: true },
  );
  return data[0];
}

/** The visitor's carts, newest first. */
export async function listCartIds(
  container: MedusaContainer,
  visitor: string,
  take?: number,
): Promise<string[]> {
  const visitors = container.resolve<VisitorService>(VISITOR_MODULE);
  const rows = await visitors.listVisitorCarts({ visitor }, { order: { created_at: "DESC" }, take });
  return rows.map((row) => row.cart_id);
}

export async function requireCartId(container: MedusaContainer, visitor: string): Promise<string> {
  const [id] = await listCartIds(container, visitor, 1);
  if (!id) throw new MedusaError(MedusaError.Types.NOT_FOUND, "This visitor has no cart");
  return id;
}

/** The ids of the orders that these carts became. One that is still being placed is not an order yet. */
export async function listOrderIds(container: MedusaContainer, cartIds: string[]): Promise<string[]> {
  const links = await listOrderLinks(container, cartIds);
  if (links.length === 0) return [];
  const placing = await unfinished(container).listUnfinishedWorks({ id: cartIds });
  return links
    .filter(({ cart_id }) => !placing.some(({ id }) => id === cart_id))
    .map(({ order_id }) => order_id);
}

export async function listOrderLinks(
  container: MedusaContainer,
  cartIds: string[],
): Promise<{ cart_id: string; order_id: string }[]> {
  if (cartIds.length === 0) return [];
  const { data } = await container
    .resolve(ContainerRegistrationKeys.QUERY)
    .graph({ entity: "order_cart", fields: ["cart_id", "order_id"], filters: { cart_id: cartIds } });
  return data;
}

/** The id of the visitor's open cart. However many requests race here, only the first creates one. */
export function openCart(
  container: MedusaContainer,
  visitor: string,
  salesChannelId?: string,
): Promise<string> {
  return inTurn(container, visitor, async () => {
    const [current] = await listCartIds(container, visitor, 1);
    if (current && (await listOrderIds(container, [current])).length === 0) return current;
    return startCart(container, visitor, salesChannelId);
  });
}

/** Gives the visitor a new cart, which takes the place of any that is open. Call it in the visitor's turn. */
export async function startCart(
  container: MedusaContainer,
  visitor: string,
  salesChannelId?: string,
): Promise<string> {
  const cart_id = await createCart(container, salesChannelId);
  await container.resolve<VisitorService>(VISITOR_MODULE).createVisitorCarts({ visitor, cart_id });
  return cart_id;
}

/** Not by Medusa's workflow, which spends most of its time on the tax and promotions of a cart with nothing in it. */
async function createCart(container: MedusaContainer, salesChannelId?: string): Promise<string> {
  const [store] = await container.resolve(Modules.STORE).listStores();
  const { id, currency_code, countries } = await container
    .resolve(Modules.REGION)
    .retrieveRegion(store?.default_region_id ?? "", { relations: ["countries"] });
  const cart = await container.resolve(Modules.CART).createCarts({
    region_id: id,
    currency_code,
    sales_channel_id: salesChannelId ?? store?.default_sales_channel_id,
    // With only one country to ship to, the tax is known from the first item on.
    ...(countries.length === 1 && { shipping_address: { country_code: countries[0]?.iso_2 } }),
  });
  return cart.id;
}
