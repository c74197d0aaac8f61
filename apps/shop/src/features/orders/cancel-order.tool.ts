import { askFirst, defineTool } from "@webmcp-reference/webmcp";
import { lineRows } from "#features/checkout/rows.ts";
import { formatDay, formatMoney } from "#lib/format.ts";
import type { ShopCall } from "#ui/shop-context.ts";
import { cancelOrder, quoteCancellation } from "./actions.ts";
import { orderInput } from "./schemas.ts";

export const cancelOrderTool = defineTool({
  name: "cancel_order",
  title: "Cancel an order",
  description:
    "Asks the person and, if they approve, cancels an order that has not shipped. It waits for their answer.",
  input: orderInput,
  annotations: { readOnlyHint: false, untrustedContentHint: false, consequentialHint: true },
  execute: askFirst({
    quote: quoteCancellation,
    question: ({ order: { number, date, lines, total } }) => ({
      title: `Cancel order ${number}?`,
      rows: [
        { label: "Placed", value: formatDay(date) },
        ...lineRows(lines),
        { label: "Refund, with tax and shipping", value: formatMoney(total), emphasis: true },
      ],
      notice: "This cannot be undone.",
      approveLabel: "Cancel order",
      declineLabel: "Keep order",
    }),
    commit: cancelOrder,
    done: ({ order }, { context, show }: ShopCall) => show(() => context.open(`/orders/${order}`)),
  }),
});
