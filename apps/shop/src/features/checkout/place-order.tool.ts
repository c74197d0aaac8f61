import { askFirst, defineTool, ok } from "@webmcp-reference/webmcp";
import * as z from "zod/mini";
import { checkStock } from "#features/cart/actions.ts";
import { CURRENCY } from "#lib/format.ts";
import { emptyCart } from "#lib/lines.ts";
import type { ShopCall } from "#ui/shop-context.ts";
import { placeOrder, quoteOrder, setDelivery } from "./actions.ts";
import { isAtCheckout, NOT_AT_CHECKOUT } from "./at-checkout.ts";
import { orderDialog } from "./rows.ts";
import { setDeliveryTool } from "./set-delivery.tool.ts";
import { editedSince, hasUnsavedEdits, readShownDelivery, showDelivery } from "./shown-delivery.ts";

/** The person may type while this waits, and another tab may have saved other details. The form wins over both. */
async function quoteWhatIsShown(justSaved?: Record<string, string>): ReturnType<typeof quoteOrder> {
  const quoted = await quoteOrder({});
  if (!("figures" in quoted)) return quoted;
  const edits = editedSince(justSaved ?? { ...quoted.figures.cart.delivery });
  if (Object.keys(edits).length === 0) return quoted;
  const shown = readShownDelivery();
  const saved = await setDelivery(shown);
  return saved.ok ? quoteWhatIsShown(shown) : saved;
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
    await show(() => {
      context.setCart(emptyCart(placed.order));
      context.open(`/orders/${placed.order}`);
    });
    // After an add that failed, a model could take the last order for a new one.
    const note = placed.alreadyPlaced ? "This order was placed earlier. Nothing new was ordered." : undefined;
    return ok({ ...placed, currency: CURRENCY, note });
  },
});

export const placeOrderTool = defineTool({
  name: "place_order",
  title: "Place the order",
  description:
    "Shows the person the final figures and, if they approve, orders the cart as the checkout form shows it. It waits for their answer. " +
    "A retry is safe: one cart is never ordered twice.",
  input: z.object({}),
  annotations: { readOnlyHint: false, untrustedContentHint: false, consequentialHint: true },
  async execute(input, call: ShopCall) {
    // An empty cart may have just become an order, which a caller that gave up waiting has yet to hear of.
    if (call.context.cart?.lines.length && !isAtCheckout()) return NOT_AT_CHECKOUT;
    const saved = hasUnsavedEdits() && (await setDeliveryTool.run({}, call));
    // A conflict may mean that this cart has been ordered, which the next step reports.
    if (saved && !saved.ok && saved.code !== "conflict") return saved;
    const result = await askAndOrder(input, call);
    // The cart that could not be ordered may not be the one on the page, which also marks what has sold out.
    const now = !result.ok && result.code === "conflict" && (await checkStock());
    if (now && now.ok) await call.show(() => call.context.setCart(now.cart));
    return result;
  },
});
