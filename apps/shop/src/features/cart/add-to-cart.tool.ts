import { defineTool } from "@webmcp-reference/webmcp";
import type { ShopCall } from "#ui/shop-context.ts";
import { addToCart } from "./actions.ts";
import { reportLine } from "./report-line.ts";
import { addInput } from "./schemas.ts";

export const addToCartTool = defineTool({
  name: "add_to_cart",
  title: "Add to the cart",
  description:
    "Adds a product to the cart. Nothing is bought yet. An unclear product or variant returns the choices.",
  input: addInput,
  annotations: { readOnlyHint: false, untrustedContentHint: false, consequentialHint: false },
  async execute(_input, { raw, context, show }: ShopCall) {
    const result = await addToCart(raw);
    if (!result.ok) return result;
    await show(() => context.showCart(result.cart));
    return reportLine(result);
  },
});
