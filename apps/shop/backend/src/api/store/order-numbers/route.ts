import type { MedusaResponse, MedusaStoreRequest } from "@medusajs/framework/http";
import { listOwnOrders } from "../../../lib/orders.ts";

/** Medusa's own /store/orders serves no guest, and does not say when an order shipped. */
export async function GET(req: MedusaStoreRequest, res: MedusaResponse): Promise<void> {
  res.json({ orders: await listOwnOrders(req), is_guest: !req.auth_context?.actor_id });
}
