import type { MedusaResponse, MedusaStoreRequest } from "@medusajs/framework/http";
import { addItems } from "../../../../../lib/cart-lines.ts";
import { openCart } from "../../../../../lib/carts.ts";
import { inSettledTurn } from "../../../../../lib/recovery.ts";
import type { AddItems } from "../../../../validators.ts";

/** Adds all of the items to the visitor's cart, or none. */
export async function POST(req: MedusaStoreRequest<AddItems>, res: MedusaResponse): Promise<void> {
  const [salesChannelId] = req.publishable_key_context.sales_channel_ids;
  const cartId = await openCart(req.scope, String(req.params.visitor), salesChannelId);
  const { items, key } = req.validatedBody;
  res.json({ cart: await inSettledTurn(req.scope, cartId, () => addItems(req.scope, cartId, items, key)) });
}
