import { defineTool, ok, paginate } from "@webmcp-reference/webmcp";
import { CURRENCY } from "#lib/format.ts";
import { describeLine } from "#lib/lines.ts";
import type { ShopCall } from "#ui/shop-context.ts";
import { viewCart } from "./actions.ts";
import { viewInput } from "./schemas.ts";

export const viewCartTool = defineTool({
  name: "view_cart",
  title: "View the cart",
  description: "Shows the cart and returns its items and totals. Shipping is added at checkout.",
  input: viewInput,
  annotations: { readOnlyHint: true, untrustedContentHint: false, consequentialHint: false },
  async execute({ page }, { context, show }: ShopCall) {
    // Asked of the server each time: another tab may have changed it.
    const result = await viewCart();
    if (!result.ok) return result;
    const { lines, totals, codes, lastOrder } = result.cart;
    const paged = paginate(lines.map(describeLine), page);
    if (!paged.ok) return paged;
    await show(() => context.showCart(result.cart));
    return ok({ ...paged, ...totals, codes, currency: CURRENCY, lastOrder });
  },
});
