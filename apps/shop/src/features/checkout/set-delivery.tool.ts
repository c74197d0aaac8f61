import { defineTool, ok } from "@webmcp-reference/webmcp";
import type { ShopCall } from "#ui/shop-context.ts";
import { getSavedAddress, setDelivery } from "./actions.ts";
import { isAtCheckout, NOT_AT_CHECKOUT } from "./at-checkout.ts";
import { deliveryChanges } from "./schemas.ts";
import { editedSince, readShownDelivery, showDelivery } from "./shown-delivery.ts";

export const setDeliveryTool = defineTool({
  name: "set_delivery",
  title: "Set delivery details",
  description:
    "After start_checkout, saves the address and shipping option and returns the final totals. Call place_order next. " +
    "Whatever is left out stays as the checkout form shows it.",
  input: deliveryChanges,
  annotations: { readOnlyHint: false, untrustedContentHint: false, consequentialHint: false },
  async execute({ savedAddress, ...given }, { context, show }: ShopCall) {
    if (!isAtCheckout()) return NOT_AT_CHECKOUT;
    const shown = readShownDelivery();
    // It goes from the server to the form and back, and is never part of a result.
    const saved = savedAddress ? await getSavedAddress() : ok({ address: {} });
    if (!saved.ok) return saved;
    const details: Record<string, unknown> = { ...shown, ...saved.address, ...given };
    const result = await setDelivery(details);
    if (!result.ok) return result;

    const { delivery, totals } = result.cart;
    const typedMeanwhile = editedSince(shown);
    await show(() => context.setCart(result.cart));
    showDelivery({ ...delivery, ...typedMeanwhile });
    return ok({ ...totals, shippingOption: delivery?.shipping, next: "place_order" });
  },
});
