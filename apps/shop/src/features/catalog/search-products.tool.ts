import { defineTool, ok } from "@webmcp-reference/webmcp";
import type { ShopCall } from "#ui/shop-context.ts";
import { searchProducts } from "./actions.ts";
import { searchInput } from "./schemas.ts";

export const searchProductsTool = defineTool({
  name: "search_products",
  title: "Search the shop",
  description:
    "Finds bikes, clothing, parts and gear, and shows them on the page. Prices are in US dollars, and ratings out of 5.",
  input: searchInput,
  annotations: { readOnlyHint: true, untrustedContentHint: false, consequentialHint: false },
  async execute(_input, { raw, context, signal, show }: ShopCall) {
    const result = await searchProducts(raw);
    if (!result.ok) return result;
    signal.throwIfAborted();
    await show(() => context.open(result.url));
    return ok(result.found);
  },
});
