import { defineTool, ok } from "@webmcp-reference/webmcp";
import * as z from "zod/mini";
import type { ShopCall } from "#ui/shop-context.ts";
import { startCheckout } from "./actions.ts";

export const startCheckoutTool = defineTool({
  name: "start_checkout",
  title: "Go to checkout",
  description: "Opens the checkout and returns the shipping options. Call set_delivery next.",
  input: z.object({}),
  annotations: { readOnlyHint: true, untrustedContentHint: false, consequentialHint: false },
  async execute(_input, { context, signal, show }: ShopCall) {
    const result = await startCheckout();
    if (!result.ok) return result;
    signal.throwIfAborted();
    await show(() => {
      context.setCart(result.cart);
      context.open("/checkout");
    });
    return ok({
      shipping: result.options.map(({ name, price, description }) => ({ name, price, description })),
      next: result.cart.delivery
        ? "place_order, or set_delivery to change the address"
        : "set_delivery. With savedAddress it reuses the last order's address",
    });
  },
});
