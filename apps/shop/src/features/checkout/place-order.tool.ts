import { askFirst, defineTool, ok } from "@webmcp-reference/webmcp";
import * as z from "zod/mini";
import { checkStock } from "#features/cart/actions.ts";
import { CURRENCY } from "#lib/format.ts";
import { emptyCart } from "#lib/lines.ts";
import type { ShopCall } from "#ui/shop-context.ts";
import { placeOrder, quoteOrder, setDelivery } from "./actions.ts";
import { orderDialog } from "./rows.ts";
import { editedSince, hasUnsavedEdits, readShownDelivery, showDelivery } from "./shown-delivery.ts";

/** The person may have edited the form since it was saved, or even while this waits. What it shows is ordered. */
async function quoteWhatIsShown(mustSave = hasUnsavedEdits()): ReturnType<typeof quoteOrder> {
  const shown = readShownDelivery();
  const saved = mustSave && (await setDelivery(shown));
  if (saved && !saved.ok) return saved;
  const quoted = await quoteOrder({});
  return Object.keys(editedSince(shown)).length > 0 ? quoteWhatIsShown(true) : quoted;
}

const askAndOrder = askFirst({
  quote: () => quoteWhatIsShown(),
  async question({ cart }, { context, show }: ShopCall) {
    await show(() => context.setCart(cart));
    showDelivery({ ...cart.delivery });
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
    "Shows the person the final figures and, if they approve, orders the cart with the details that the checkout form shows. It waits for their answer. " +
    "A retry is safe: one cart is never ordered twice.",
  input: z.object({}),
  annotations: { readOnlyHint: false, untrustedContentHint: false, consequentialHint: true },
  async execute(input, call: ShopCall) {
    const result = await askAndOrder(input, call);
    // The cart that could not be ordered may not be the one on the page, which also marks what has sold out.
    const now = !result.ok && result.code === "conflict" && (await checkStock());
    if (now && now.ok) await call.show(() => call.context.setCart(now.cart));
    return result;
  },
});
