import type { MedusaContainer, OrderDetailDTO } from "@medusajs/framework/types";
import { ContainerRegistrationKeys, MedusaError, Modules } from "@medusajs/framework/utils";
import { cancelOrderWorkflow } from "@medusajs/medusa/core-flows";
import { unfinished } from "../modules/unfinished/service.ts";
import { inTurnForAll } from "./in-turn.ts";
import { logFailure } from "./log.ts";
import { returnPayments } from "./payments.ts";

const REFUND_FAILED = "The refund failed";

/** Gives the amount that has gone back to the payer. Safe to repeat. */
export async function refundOrder(container: MedusaContainer, order_id: string): Promise<number> {
  const { data } = await container
    .resolve(ContainerRegistrationKeys.QUERY)
    .graph({ entity: "order_payment_collection", fields: ["payment_collection_id"], filters: { order_id } });
  const collectionIds = data.map((link: { payment_collection_id: string }) => link.payment_collection_id);
  return returnPayments(container, collectionIds).catch((error: unknown) => {
    logFailure(container, "A refund failed", error);
    throw new MedusaError(MedusaError.Types.NOT_ALLOWED, REFUND_FAILED);
  });
}

/** The workflow refuses an order that has been fulfilled, and takes its own steps back if the refund fails. */
export async function cancel(
  container: MedusaContainer,
  order: OrderDetailDTO,
  customerId?: string,
): Promise<void> {
  const variantIds = (order.items ?? []).flatMap((item) => item.variant_id ?? []);
  // In the buyers' line, so that nobody takes stock that a failed refund is about to reserve again.
  await inTurnForAll(container, variantIds, async () => {
    await unfinished(container).createUnfinishedWorks({ id: order.id, kind: "cancellation" });
    try {
      await cancelOrderWorkflow(container).run({ input: { order_id: order.id, canceled_by: customerId } });
    } catch (error) {
      // A refusal has changed nothing. Any other failure may have stopped halfway, and is finished later.
      if (isRefusal(error)) await unfinished(container).deleteUnfinishedWorks(order.id);
      throw error;
    }
    await unfinished(container).deleteUnfinishedWorks(order.id);
  });
}

const isRefusal = (error: unknown): boolean => Object(error).type === MedusaError.Types.NOT_ALLOWED;

/** The person approved it, and their payment may be released already, so it goes forward. */
export async function finishCancellation(container: MedusaContainer, order_id: string): Promise<void> {
  const { status } = await container
    .resolve(Modules.ORDER)
    .retrieveOrder(order_id, { select: ["id", "status"] });
  if (status === "canceled") {
    await refundOrder(container, order_id);
    return;
  }
  await cancelOrderWorkflow(container)
    .run({ input: { order_id } })
    .catch((error: unknown) => {
      // An order that has shipped will never be canceled, but a refund may work next time.
      if (!isRefusal(error) || Object(error).message === REFUND_FAILED) throw error;
    });
}
