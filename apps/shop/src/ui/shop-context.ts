"use client";

import type { Call } from "@webmcp-reference/webmcp";
import { createContext, use } from "react";
import type { Cart, Line, Shopper } from "#lib/types.ts";

/** What the page knows, and the ways that a tool or a button changes it. */
export interface Shop extends Shopper {
  /** The cart to draw: `cart`, plus any change that Medusa has yet to confirm. */
  shownCart?: Cart;
  isPeekOpen: boolean;
  open: (url: string) => void;
  setCart: (cart: Cart) => void;
  /** Sets the cart and brings it into view. */
  showCart: (cart: Cart) => void;
  /** Call inside a transition. React drops the guess when that ends. */
  guessLine: (line: Line) => void;
  setPeekOpen: (isOpen: boolean) => void;
  setWishlist: (wishlist: string[]) => void;
}

export type ShopCall = Call<Shop>;

export const ShopContext = createContext<Shop | null>(null);

export function useShop(): Shop {
  const shop = use(ShopContext);
  if (!shop) throw new Error("useShop needs a ShopProvider above it.");
  return shop;
}
