"use client";

import { useTool } from "@webmcp-reference/webmcp";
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

/** It sits in the layout, so tools outlive a change of page. */
export function ShopTools(): null {
  const context = useShop();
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

  // Some clients do not list the tools again after a call, so each step of a purchase is there from the start.
  // One that is called too soon says what comes first.
  useTool(updateCartItemTool, { context });
  useTool(applyDiscountTool, { context });
  useTool(startCheckoutTool, { context });
  useTool(setDeliveryTool, { context });
  useTool(placeOrderTool, { context });

  // No call leads to this one: only the person can sign in.
  useTool(addToWishlistTool, { context, enabled: signedIn });
  return null;
}
