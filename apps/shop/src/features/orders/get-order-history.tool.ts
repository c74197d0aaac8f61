import { defineTool, ok, paginate } from "@webmcp-reference/webmcp";
import { lineName } from "#lib/lines.ts";
import type { TrackedOrder } from "#lib/types.ts";
import type { ShopCall } from "#ui/shop-context.ts";
import { getOrderHistory } from "./actions.ts";
import { historyInput } from "./schemas.ts";

const LINES_PER_ENTRY = 15;
/** Leaves room in a result for the hint to a guest. */
const PAGE_CHARACTERS = 1100;

/** A long order goes on in further entries, so that it is paged rather than cut. */
function toEntries({ number, date, status, shipping, shippedOn, total, lines }: TrackedOrder): object[] {
  const names = lines.map((line) => `${line.quantity} × ${lineName(line)}`);
  return Array.from({ length: Math.ceil(names.length / LINES_PER_ENTRY) }, (_, part) => {
    const items = names.slice(part * LINES_PER_ENTRY, (part + 1) * LINES_PER_ENTRY);
    return part === 0
      ? { order: number, date, status, shipping, shippedOn, total, items }
      : { order: number, continued: true, items };
  });
}

export const getOrderHistoryTool = defineTool({
  name: "get_order_history",
  title: "List past orders",
  description:
    "Shows and returns the person's orders, newest first, and says where each is. " +
    "A guest's are those placed in this browser.",
  input: historyInput,
  annotations: { readOnlyHint: true, untrustedContentHint: false, consequentialHint: false },
  async execute({ page: asked }, { raw, context, signal, show }: ShopCall) {
    const history = await getOrderHistory(raw);
    if (!history.ok) return history;
    const paged = paginate(history.orders.flatMap(toEntries), asked, PAGE_CHARACTERS);
    if (!paged.ok) return paged;
    signal.throwIfAborted();

    const { from, to, hint } = history;
    const range = new URLSearchParams({ ...(from && { from: from.date }), ...(to && { to: to.date }) });
    await show(() => context.open(range.size > 0 ? `/orders?${range.toString()}` : "/orders"));
    return ok({
      orders: paged.items,
      from: from?.said,
      to: to?.said,
      page: paged.page,
      pages: paged.pages,
      hint,
    });
  },
});
