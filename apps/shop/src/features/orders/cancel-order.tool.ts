import { defineTool, ok } from "@webmcp-reference/webmcp";
import { lineRows } from "#features/checkout/rows.ts";
import type { ShopCall } from "#features/shell/shop-context.tsx";
import { formatDay, formatMoney } from "#lib/format.ts";
import { cancelOrder, quoteCancellation } from "./actions.ts";
import { OrderInput } from "./schemas.ts";

export const cancelOrderTool = defineTool({
  name: "cancel_order",
  title: "Cancel an order",
  description:
    "Asks the person and, if they approve, cancels an order that has not shipped. It waits for their answer.",
  input: OrderInput,
  annotations: { readOnlyHint: false, untrustedContentHint: false, consequentialHint: true },
  async execute(input, { context, confirm, show }: ShopCall) {
    const quote = await quoteCancellation(input);
    if (!quote.ok) return quote;
    const { number, date, lines, total, status } = quote.order;
    const alreadyCanceled = status === "canceled";

    if (!alreadyCanceled) {
      const answer = await confirm({
        title: `Cancel order ${number}?`,
        rows: [
          { label: "Placed", value: formatDay(date) },
          ...lineRows(lines),
          { label: "Refund, with tax and shipping", value: formatMoney(total), emphasis: true },
        ],
        notice: "This cannot be undone.",
        approveLabel: "Cancel order",
        declineLabel: "Keep order",
      });
      if (!answer.ok) return answer;
    }
    // Also for an order that is canceled already, since only Medusa knows whether its refund went through.
    const canceled = await cancelOrder({ order: number, total });
    if (!canceled.ok) return canceled;
    await show(() => context.open(`/orders/${number}`));
    return ok({ order: number, status: "canceled", refund: canceled.refund, alreadyCanceled });
  },
});
