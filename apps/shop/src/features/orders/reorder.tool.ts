import { defineTool, ok } from "@webmcp-reference/webmcp";
import type { ShopCall } from "#ui/shop-context.ts";
import { reorder } from "./actions.ts";
import { optionalOrderInput } from "./schemas.ts";

const MAX_SKIPPED_NAMED = 10;

export const reorderTool = defineTool({
  name: "reorder",
  title: "Buy again",
  description:
    "Puts a past order's items in the cart at today's prices, by default the latest order's. " +
    "It names any that cannot be had. Nothing is bought yet.",
  input: optionalOrderInput,
  annotations: { readOnlyHint: false, untrustedContentHint: false, consequentialHint: false },
  async execute(_input, { raw, context, show }: ShopCall) {
    const result = await reorder(raw);
    if (!result.ok) return result;
    const { order, cart, items, skipped } = result;
    await show(() => context.showCart(cart));
    return ok({
      order,
      linesAdded: items.length,
      linesSkipped: skipped.length,
      skipped: skipped.slice(0, MAX_SKIPPED_NAMED),
      total: cart.totals.total,
    });
  },
});
