import { askFirst, defineTool, ok } from "@webmcp-reference/webmcp";
import * as z from "zod/mini";
import { viewCart } from "#features/cart/actions.ts";
import { CURRENCY } from "#lib/format.ts";
import { emptyCart } from "#lib/lines.ts";
import type { ShopCall } from "#ui/shop-context.ts";
import { placeOrder, quoteOrder } from "./actions.ts";
import { orderDialog } from "./rows.ts";

const askAndOrder = askFirst({
  quote: quoteOrder,
  async question({ cart }, { context, show }: ShopCall) {
    await show(() => context.setCart(cart));
    return orderDialog(cart);
  },
  commit: placeOrder,
  async done(placed, { context, show }) {
    // This empties the cart and so removes this very tool. The result still reaches the agent.
    await show(() => {
      context.setCart(emptyCart(placed.order));
      context.open(`/orders/${placed.order}`);
    });
    return ok({ ...placed, currency: CURRENCY });
  },
});

export const placeOrderTool = defineTool({
  name: "place_order",
  title: "Place the order",
  description:
    "Shows the person the final figures and, if they approve, orders the cart. It waits for their answer. " +
    "A retry is safe: one cart is never ordered twice.",
  input: z.object({}),
  annotations: { readOnlyHint: false, untrustedContentHint: false, consequentialHint: true },
  async execute(input, call: ShopCall) {
    const result = await askAndOrder(input, call);
    // The cart that could not be ordered may not be the one on the page.
    const now = !result.ok && result.code === "conflict" && (await viewCart());
    if (now && now.ok) await call.show(() => call.context.setCart(now.cart));
    return result;
  },
});
