import type { MedusaRequest, MedusaResponse, MedusaStoreRequest } from "@medusajs/framework/http";
import type { MedusaContainer } from "@medusajs/framework/types";
import { Modules } from "@medusajs/framework/utils";
import { listCartIds, listOrderIds, readCart, startCart, type Cart } from "../../../../../lib/carts.ts";
import { inTurn } from "../../../../../lib/in-turn.ts";
import { afterEarlierWrites } from "../../../../queueing.ts";

async function findCart(
  container: MedusaContainer,
  visitor: string,
): Promise<{ cart: Cart | null; last_order?: number }> {
  const cartIds = await listCartIds(container, visitor, 1);
  const [orderId] = await listOrderIds(container, cartIds);
  if (!orderId) return { cart: cartIds[0] ? await readCart(container, cartIds[0]) : null };

  const order = await container
    .resolve(Modules.ORDER)
    .retrieveOrder(orderId, { select: ["id", "display_id"] });
  return { cart: null, last_order: order.display_id };
}

/** The visitor's open cart or, if it has become an order, that order's number. */
export async function GET(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const visitor = String(req.params.visitor);
  const found = await findCart(req.scope, visitor);
  if (found.cart?.items?.length) return void res.json(found);

  // To call the cart empty while an add is on its way would invite a second one.
  await afterEarlierWrites(req, res, visitor, async () => void res.json(await findCart(req.scope, visitor)));
}

/** Starts a new cart in place of the open one. */
export async function POST(req: MedusaStoreRequest, res: MedusaResponse): Promise<void> {
  const visitor = String(req.params.visitor);
  const [salesChannelId] = req.publishable_key_context.sales_channel_ids;
  const id = await inTurn(req.scope, visitor, () => startCart(req.scope, visitor, salesChannelId));
  res.json({ cart: await readCart(req.scope, id) });
}
