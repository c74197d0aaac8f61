import type { Metadata } from "next";
import type { ReactNode } from "react";
import { CartView } from "#features/cart/cart-view.tsx";
import { getCart } from "#medusa/cart.ts";
import { getVariantsOf } from "#medusa/catalog.ts";
import { readSession } from "#medusa/session.ts";

export const metadata: Metadata = { title: "Your cart" };

export default async function CartPage(): Promise<ReactNode> {
  const current = await getCart(await readSession());
  const sold = current.ok ? await getVariantsOf(current.cart.lines) : current;
  return (
    <>
      <h1>Your cart</h1>
      <CartView sold={sold.ok ? sold.byHandle : {}} />
    </>
  );
}
