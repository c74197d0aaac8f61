import { defineTool, ok } from "@webmcp-reference/webmcp";
import { productInput } from "#features/catalog/schemas.ts";
import type { ShopCall } from "#ui/shop-context.ts";
import { addToWishlist } from "./actions.ts";

export const addToWishlistTool = defineTool({
  name: "add_to_wishlist",
  title: "Save to the wishlist",
  description: "Saves a product, even a sold-out one, to the customer's wishlist and shows the list.",
  input: productInput,
  annotations: { readOnlyHint: false, untrustedContentHint: false, consequentialHint: false },
  async execute(_input, { raw, context, show }: ShopCall) {
    const saved = await addToWishlist(raw);
    if (!saved.ok) return saved;
    await show(() => {
      context.setWishlist(saved.wishlist);
      context.open("/wishlist");
    });
    return ok({ product: saved.title, count: saved.wishlist.length });
  },
});
