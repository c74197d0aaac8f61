import { defineTool, ok } from "@webmcp-reference/webmcp";
import type { ShopCall } from "#ui/shop-context.ts";
import { applyDiscount } from "./actions.ts";
import { codeInput } from "./schemas.ts";

export const applyDiscountTool = defineTool({
  name: "apply_discount",
  title: "Apply a discount code",
  description: "Applies a discount code to the cart and returns the new total.",
  input: codeInput,
  annotations: { readOnlyHint: false, untrustedContentHint: false, consequentialHint: false },
  async execute(_input, { raw, context, show }: ShopCall) {
    const result = await applyDiscount(raw);
    if (!result.ok) return result;
    const { codes, totals } = result.cart;
    await show(() => context.showCart(result.cart));
    return ok({ codes, discount: totals.discount, total: totals.total });
  },
});
