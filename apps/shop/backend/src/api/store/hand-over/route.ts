import type { AuthenticatedMedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { cartSecretOf, handOver } from "../../../lib/hand-over.ts";
import type { HandOver } from "../../validators.ts";

/** Gives the customer what `guest` had, if one is named, and answers with the secret of the account's cart. */
export async function POST(req: AuthenticatedMedusaRequest<HandOver>, res: MedusaResponse): Promise<void> {
  const { guest } = req.validatedBody;
  const customerId = req.auth_context.actor_id;
  if (guest) await handOver(req.scope, guest, customerId);
  res.json({ cart_secret: cartSecretOf(req.scope, customerId) });
}
