"use client";

import { useTool } from "@webmcp-reference/webmcp";
import { usePathname } from "next/navigation";
import { addToCartTool } from "#features/cart/add-to-cart.tool.ts";
import { applyDiscountTool } from "#features/cart/apply-discount.tool.ts";
import { updateCartItemTool } from "#features/cart/update-cart-item.tool.ts";
import { viewCartTool } from "#features/cart/view-cart.tool.ts";
import { getProductTool } from "#features/catalog/get-product.tool.ts";
import { searchProductsTool } from "#features/catalog/search-products.tool.ts";
import { placeOrderTool } from "#features/checkout/place-order.tool.ts";
import { setDeliveryTool } from "#features/checkout/set-delivery.tool.ts";
import { startCheckoutTool } from "#features/checkout/start-checkout.tool.ts";
import { cancelOrderTool } from "#features/orders/cancel-order.tool.ts";
import { getOrderHistoryTool } from "#features/orders/get-order-history.tool.ts";
import { reorderTool } from "#features/orders/reorder.tool.ts";
import { getReturnPolicyTool } from "#features/returns/get-return-policy.tool.ts";
import { listReviewsTool } from "#features/reviews/list-reviews.tool.ts";
import { addToWishlistTool } from "#features/wishlist/add-to-wishlist.tool.ts";
import { useShop } from "#ui/shop-context.ts";

/** Offers each tool only while it can succeed. It sits in the layout, so tools outlive a change of page. */
export function ShopTools(): null {
  const context = useShop();
  const hasItems = Boolean(context.cart?.lines.length);
  const atCheckout = usePathname() === "/checkout" && hasItems;
  const signedIn = Boolean(context.customer);

  useTool(searchProductsTool, { context });
  useTool(getProductTool, { context });
  useTool(listReviewsTool, { context });
  useTool(addToCartTool, { context });
  useTool(viewCartTool, { context });
  useTool(getReturnPolicyTool, { context });

  // A guest has orders too: those placed in this browser.
  useTool(getOrderHistoryTool, { context });
  useTool(reorderTool, { context });
  useTool(cancelOrderTool, { context });

  useTool(updateCartItemTool, { context, enabled: hasItems });
  useTool(applyDiscountTool, { context, enabled: hasItems });
  useTool(startCheckoutTool, { context, enabled: hasItems });

  useTool(setDeliveryTool, { context, enabled: atCheckout });
  useTool(placeOrderTool, { context, enabled: atCheckout && Boolean(context.cart?.delivery) });

  useTool(addToWishlistTool, { context, enabled: signedIn });
  return null;
}
