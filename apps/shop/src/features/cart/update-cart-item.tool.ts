import { defineTool } from "@webmcp-reference/webmcp";
import type { ShopCall } from "#ui/shop-context.ts";
import { updateCartItem } from "./actions.ts";
import { reportLine } from "./report-line.ts";
import { updateInput } from "./schemas.ts";

export const updateCartItemTool = defineTool({
  name: "update_cart_item",
  title: "Change an item in the cart",
  description: "Changes the quantity, size or color of a cart item, or removes it.",
  input: updateInput,
  annotations: { readOnlyHint: false, untrustedContentHint: false, consequentialHint: false },
  async execute(_input, { raw, context, show }: ShopCall) {
    const updated = await updateCartItem(raw);
    if (!updated.ok) return updated;
    await show(() => context.showCart(updated.cart));
    return reportLine(updated);
  },
});
