import { defineTool, ok } from "@webmcp-reference/webmcp";
import type { ShopCall } from "#ui/shop-context.ts";
import { lookUpProduct } from "./actions.ts";
import { productInput } from "./schemas.ts";
import { fewLeft } from "./stock.ts";

export const getProductTool = defineTool({
  name: "get_product",
  title: "Look at a product",
  description: "Opens a product's page and returns its description and variants, with price and stock.",
  input: productInput,
  annotations: { readOnlyHint: true, untrustedContentHint: false, consequentialHint: false },
  async execute(_input, { raw, context, signal, show }: ShopCall) {
    const result = await lookUpProduct(raw);
    if (!result.ok) return result;
    signal.throwIfAborted();
    const { handle, title, description, variants } = result.product;
    await show(() => context.open(`/products/${handle}`));
    return ok({
      handle,
      title,
      description,
      variants: variants.map((one) => ({
        title: one.title,
        price: one.price,
        inStock: one.inStock,
        backordered: one.isBackordered || undefined,
        left: fewLeft(one),
      })),
    });
  },
});
