import { cancelOrderWorkflow } from "@medusajs/medusa/core-flows";
import { refundOrder } from "../../lib/cancellation.ts";

// Medusa only logs a refund that fails, and cancels all the same. A throw here makes it keep the order.
cancelOrderWorkflow.hooks.orderCanceled(async ({ order }, { container }) => {
  await refundOrder(container, order.id);
});
