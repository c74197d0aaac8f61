import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { setDelivery } from "../../../../../lib/delivery.ts";
import { readPricedCart } from "../../../../../lib/pricing/priced-cart.ts";
import { priceShipping } from "../../../../../lib/pricing/shipping.ts";
import type { SetDelivery } from "../../../../validators.ts";

/** The shipping options, priced as they will be charged. */
export async function GET(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const offers = await priceShipping(req.scope, await readPricedCart(req.scope, String(req.params.id)));
  res.json({
    shipping_options: offers.map(({ option: { id, name, type }, price }) => ({
      id,
      name,
      type,
      amount: Number(price.calculated_amount),
    })),
  });
}

/** Like every write below `/store/carts/:id`, this is given the cart's turn by a middleware. */
export async function POST(req: MedusaRequest<SetDelivery>, res: MedusaResponse): Promise<void> {
  res.json({ cart: await setDelivery(req.scope, String(req.params.id), req.validatedBody) });
}
