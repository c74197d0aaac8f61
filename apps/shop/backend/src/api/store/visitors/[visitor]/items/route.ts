import type { MedusaResponse, MedusaStoreRequest } from "@medusajs/framework/http";
import { MedusaError, Modules } from "@medusajs/framework/utils";
import { addToCartWorkflow } from "@medusajs/medusa/core-flows";
import { openCart, readCart } from "../../../../../lib/carts.ts";
import { inSettledTurn } from "../../../../../lib/recovery.ts";
import { MAX_LINE_QUANTITY, MAX_LINES, type AddItems } from "../../../../validators.ts";

/** Adds all of the items to the visitor's cart, or none. */
export async function POST(req: MedusaStoreRequest<AddItems>, res: MedusaResponse): Promise<void> {
  const [salesChannelId] = req.publishable_key_context.sales_channel_ids;
  const cartId = await openCart(req.scope, String(req.params.visitor), salesChannelId);
  const { items } = req.validatedBody;

  const cart = await inSettledTurn(req.scope, cartId, async () => {
    const lines = await req.scope
      .resolve(Modules.CART)
      .listLineItems({ cart_id: cartId }, { select: ["variant_id", "quantity"] });
    const quantities = new Map<string | undefined, number>();
    for (const { variant_id, quantity } of [...lines, ...items]) {
      quantities.set(variant_id, (quantities.get(variant_id) ?? 0) + Number(quantity));
    }
    if (quantities.size > MAX_LINES || Math.max(...quantities.values()) > MAX_LINE_QUANTITY) {
      throw new MedusaError(
        MedusaError.Types.NOT_ALLOWED,
        `A cart holds at most ${MAX_LINES} different items and ${MAX_LINE_QUANTITY} of each`,
      );
    }
    await addToCartWorkflow(req.scope).run({ input: { cart_id: cartId, items } });
    return readCart(req.scope, cartId);
  });
  res.json({ cart });
}
