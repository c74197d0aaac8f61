import type { MedusaResponse, MedusaStoreRequest } from "@medusajs/framework/http";
import { readOrder, requireOwnOrderId } from "../../../../lib/orders.ts";

export async function GET(req: MedusaStoreRequest, res: MedusaResponse): Promise<void> {
  res.json({ order: await readOrder(req.scope, await requireOwnOrderId(req)) });
}
