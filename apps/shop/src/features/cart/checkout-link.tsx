"use client";

import type { ReactNode } from "react";
import { Link } from "#ui/link.tsx";
import { useShop } from "#ui/shop-context.ts";

/** A navigation does not wait for actions in flight, so the checkout could open before the cart is saved. */
export function CheckoutLink(): ReactNode {
  const { cart, shownCart } = useShop();
  if (shownCart !== cart) return <span className="button opacity-60">Saving…</span>;
  return (
    <Link href="/checkout" className="button">
      Check out
    </Link>
  );
}
