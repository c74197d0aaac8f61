"use client";

import { useSyncExternalStore, type ReactNode } from "react";
import { DiscountForm } from "#features/cart/discount-form.tsx";
import { EmptyCart } from "#features/cart/empty-cart.tsx";
import { LineList } from "#features/cart/line-list.tsx";
import { Totals } from "#features/cart/totals.tsx";
import type { ShippingOption } from "#lib/types.ts";
import { Unavailable } from "#ui/notices.tsx";
import { useShop } from "#ui/shop-context.ts";
import { DeliveryForm } from "./delivery-form.tsx";
import { totalsWith } from "./estimate.ts";
import { readShownDelivery } from "./shown-delivery.ts";

function onInput(listener: () => void): () => void {
  document.addEventListener("input", listener);
  return () => document.removeEventListener("input", listener);
}

export function CheckoutView({ options }: { options: ShippingOption[] }): ReactNode {
  const { cart } = useShop();
  const saved = cart?.delivery?.shipping;
  const initial = saved ?? options[0]?.name;
  const chosen = useSyncExternalStore(
    onInput,
    () => readShownDelivery().shipping ?? initial,
    () => initial,
  );
  if (!cart) return <Unavailable what="your cart" />;
  if (cart.lines.length === 0) return <EmptyCart lastOrder={cart.lastOrder} />;

  const unsaved = options.find(({ name }) => name === chosen && name !== saved);
  return (
    <div className="with-summary">
      <DeliveryForm options={options} />
      <section className="card">
        <h2 className="text-xl">Your order</h2>
        <LineList lines={cart.lines} />
        <DiscountForm />
        <Totals
          purchase={unsaved ? { ...cart, totals: totalsWith(cart, unsaved) } : cart}
          estimatedFor={unsaved?.name}
        />
      </section>
    </div>
  );
}
