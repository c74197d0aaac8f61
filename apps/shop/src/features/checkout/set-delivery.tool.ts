import { defineTool, ok } from "@webmcp-reference/webmcp";
import type { ShopCall } from "#ui/shop-context.ts";
import { setDelivery } from "./actions.ts";
import { deliveryInput } from "./schemas.ts";

export const setDeliveryTool = defineTool({
  name: "set_delivery",
  title: "Set delivery details",
  description:
    "Saves the address and shipping option and returns the final totals. place_order is then available.",
  input: deliveryInput,
  annotations: { readOnlyHint: false, untrustedContentHint: false, consequentialHint: false },
  async execute(_input, { raw, context, show }: ShopCall) {
    const result = await setDelivery(raw);
    if (!result.ok) return result;
    await show(() => context.setCart(result.cart));
    return ok({ ...result.cart.totals, next: "place_order" });
  },
});
