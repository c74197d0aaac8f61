"use client";

import { orUnreachable } from "@webmcp-reference/webmcp";
import { usePathname, useRouter } from "next/navigation";
import { useEffect, useOptimistic, useState, type ReactNode } from "react";
import { reloadShopper } from "#features/account/actions.ts";
import { withLine } from "#features/cart/guess.ts";
import type { Cart, Line, Shopper } from "#lib/types.ts";
import { ShopContext, type Shop } from "#ui/shop-context.ts";

const PAGES_SHOWING_THE_CART = ["/cart", "/checkout"];

/** Actions return the new cart and it is kept here, which spares every change a second trip to Medusa. */
export function ShopProvider({
  fromServer,
  children,
}: {
  fromServer: Shopper;
  children: ReactNode;
}): ReactNode {
  const router = useRouter();
  const pathname = usePathname();
  const [shopper, setShopper] = useState(fromServer);
  const [isPeekOpen, setPeekOpen] = useState(false);
  const [shownCart, guessLine] = useOptimistic(
    shopper.cart,
    (cart, line: Line) => cart && withLine(cart, line),
  );

  const [seen, setSeen] = useState({ fromServer, pathname });
  if (seen.fromServer !== fromServer || seen.pathname !== pathname) {
    setSeen({ fromServer, pathname });
    if (seen.fromServer !== fromServer) setShopper(fromServer);
    if (seen.pathname !== pathname) setPeekOpen(false);
  }

  // Another tab may have changed things while this one was hidden or in the back/forward cache.
  useEffect(() => {
    async function catchUp(): Promise<void> {
      if (document.hidden) return;
      const latest = await orUnreachable(reloadShopper());
      if (!("ok" in latest)) setShopper((known) => ({ ...known, ...latest }));
    }
    document.addEventListener("visibilitychange", catchUp);
    return () => document.removeEventListener("visibilitychange", catchUp);
  }, []);

  // Back and Forward show a page as the router last saw it, which may be before an order or a review.
  useEffect(() => {
    // The router has a listener too, and must put the old page up first.
    const refresh = (): void => void setTimeout(() => navigator.onLine && router.refresh());
    addEventListener("popstate", refresh);
    return () => removeEventListener("popstate", refresh);
  }, [router]);

  const setCart = (cart: Cart): void => setShopper((known) => ({ ...known, cart }));
  const shop: Shop = {
    ...shopper,
    shownCart,
    isPeekOpen: isPeekOpen && !PAGES_SHOWING_THE_CART.includes(pathname),
    guessLine,
    setCart,
    setPeekOpen,
    open(url) {
      setPeekOpen(false);
      router.push(url);
    },
    showCart(cart) {
      setCart(cart);
      setPeekOpen(true);
    },
    setWishlist: (wishlist) =>
      setShopper((known) => ({ ...known, customer: known.customer && { ...known.customer, wishlist } })),
  };
  return <ShopContext value={shop}>{children}</ShopContext>;
}
