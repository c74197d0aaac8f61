import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { CheckoutView } from "#features/checkout/checkout-view.tsx";
import { CART_IS_EMPTY, getFilledCart } from "#medusa/cart.ts";
import { getShippingOptions } from "#medusa/checkout.ts";
import { MAX_AGE } from "#medusa/recent.ts";
import { readSession } from "#medusa/session.ts";
import { Unavailable } from "#ui/notices.tsx";

export const metadata: Metadata = { title: "Checkout" };

export default async function CheckoutPage(): Promise<ReactNode> {
  const current = await getFilledCart(await readSession());
  if (current === CART_IS_EMPTY) redirect("/cart");
  const shipping = current.ok ? await getShippingOptions(current.id, MAX_AGE.justFetched) : current;
  return (
    <>
      <h1>Checkout</h1>
      {shipping.ok ? <CheckoutView options={shipping.options} /> : <Unavailable what="the checkout" />}
    </>
  );
}
