import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { setQuantity } from "../../../../../../lib/cart-lines.ts";
import type { SetQuantity } from "../../../../../validators.ts";

/** Like every write below `/store/carts/:id`, this is given the cart's turn by a middleware. */
export async function POST(req: MedusaRequest<SetQuantity>, res: MedusaResponse): Promise<void> {
  const { id, line } = req.params;
  res.json({ cart: await setQuantity(req.scope, String(id), String(line), req.validatedBody.quantity) });
}
