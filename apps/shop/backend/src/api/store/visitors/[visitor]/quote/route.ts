import type { MedusaResponse, MedusaStoreRequest } from "@medusajs/framework/http";
import { requireCartId } from "../../../../../lib/carts.ts";
import { quote } from "../../../../../lib/checkout.ts";
import { inSettledTurn } from "../../../../../lib/recovery.ts";

/** The figures to show the person, and the approval that stands for exactly those figures. */
export async function POST(req: MedusaStoreRequest, res: MedusaResponse): Promise<void> {
  const cartId = await requireCartId(req.scope, String(req.params.visitor));
  res.json(
    await inSettledTurn(req.scope, cartId, () => quote(req.scope, cartId, req.auth_context?.actor_id)),
  );
}
