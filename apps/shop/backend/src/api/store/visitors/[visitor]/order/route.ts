import type { MedusaResponse, MedusaStoreRequest } from "@medusajs/framework/http";
import { requireCartId } from "../../../../../lib/carts.ts";
import { complete, quote } from "../../../../../lib/checkout.ts";
import { inSettledTurn } from "../../../../../lib/recovery.ts";
import type { PlaceOrder } from "../../../../validators.ts";

/** Places the order if a fresh quote still matches the approval. Otherwise answers with that quote. */
export async function POST(req: MedusaStoreRequest<PlaceOrder>, res: MedusaResponse): Promise<void> {
  const cartId = await requireCartId(req.scope, String(req.params.visitor));

  const checkout = await inSettledTurn(req.scope, cartId, async () => {
    const current = await quote(req.scope, cartId, req.auth_context?.actor_id);
    const approved = current.state === "quoted" && current.approval === req.validatedBody.approval;
    return approved ? complete(req.scope, current.cart) : current;
  });
  res.json(checkout);
}
