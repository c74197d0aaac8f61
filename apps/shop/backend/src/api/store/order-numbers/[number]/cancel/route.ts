import type { MedusaResponse, MedusaStoreRequest } from "@medusajs/framework/http";
import { MedusaError } from "@medusajs/framework/utils";
import { cancel, refundOrder } from "../../../../../lib/cancellation.ts";
import { readOrder, requireOwnOrderId } from "../../../../../lib/orders.ts";
import { inSettledTurn } from "../../../../../lib/recovery.ts";
import type { CancelOrder } from "../../../../validators.ts";

/** Medusa's Store API cannot cancel. `refund` is read from the payments, and so is what really went back. */
export async function POST(req: MedusaStoreRequest<CancelOrder>, res: MedusaResponse): Promise<void> {
  const id = await requireOwnOrderId(req);

  const refund = await inSettledTurn(req.scope, id, async () => {
    const order = await readOrder(req.scope, id);
    if (order.status !== "canceled") {
      if (Math.abs(Number(order.total) - req.validatedBody.approved_total) >= 0.01) {
        throw new MedusaError(MedusaError.Types.NOT_ALLOWED, "The total is not the one that was approved");
      }
      await cancel(req.scope, order, req.auth_context?.actor_id);
    }
    return refundOrder(req.scope, id);
  });
  res.json({ refund });
}
