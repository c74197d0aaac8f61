"use client";

import { useToolButton } from "@webmcp-reference/webmcp";
import type { ReactNode } from "react";
import { lineName } from "#lib/lines.ts";
import type { Line, VariantsByHandle } from "#lib/types.ts";
import { Button } from "#ui/button.tsx";
import { Unavailable } from "#ui/notices.tsx";
import { Problem } from "#ui/problem.tsx";
import { useShop } from "#ui/shop-context.ts";
import { updateCartItem } from "./actions.ts";
import { CheckoutLink } from "./checkout-link.tsx";
import { DiscountForm } from "./discount-form.tsx";
import { EmptyCart } from "./empty-cart.tsx";
import { LineList } from "./line-list.tsx";
import { MAX_QUANTITY } from "./schemas.ts";
import { Totals } from "./totals.tsx";
import { updateCartItemTool } from "./update-cart-item.tool.ts";
import { useLineChange } from "./use-line-change.ts";
import { VariantPicker } from "./variant-picker.tsx";
import { withStock } from "./with-stock.ts";

/** For a line that is about to go, and would take the focus with it. */
const keepFocusInCart = (): void => document.querySelector("main")?.focus({ preventScroll: true });

export function CartView({ sold }: { sold: VariantsByHandle }): ReactNode {
  const context = useShop();
  const { cart, shownCart } = context;
  const swap = useToolButton(updateCartItemTool, { context });
  const [change, failure] = useLineChange();
  if (!shownCart) return <Unavailable what="your cart" />;
  if (shownCart.lines.length === 0) return <EmptyCart lastOrder={shownCart.lastOrder} />;

  function set(line: Line, quantity: number): void {
    if (quantity === 0) keepFocusInCart();
    change({ ...line, quantity }, () =>
      updateCartItem({ product: line.handle, variant: line.variant ?? undefined, quantity }),
    );
  }

  async function setVariant({ handle, variant }: Line, newVariant: string): Promise<void> {
    if (swap.isPending) return;
    keepFocusInCart();
    await swap.run({ product: handle, variant, newVariant });
  }

  const controls = (line: Line): ReactNode => (
    <div className="mt-2 flex flex-wrap items-center gap-2">
      <Button
        aria-label={`One fewer ${lineName(line)}`}
        onClick={() => set(line, line.quantity - 1)}
        className="chip"
      >
        −
      </Button>
      <span className="w-6 text-center tabular-nums">{line.quantity}</span>
      <Button
        aria-label={`One more ${lineName(line)}`}
        isBusy={line.quantity >= MAX_QUANTITY}
        onClick={() => set(line, line.quantity + 1)}
        className="chip"
      >
        +
      </Button>
      <Button
        aria-label={`Remove ${lineName(line)}`}
        onClick={() => set(line, 0)}
        className="ml-2 text-sm underline"
      >
        Remove
      </Button>
      {line.variant && Boolean(sold[line.handle]?.length) && (
        <VariantPicker
          line={line}
          variants={sold[line.handle] ?? []}
          onPick={(title) => setVariant(line, title)}
        />
      )}
    </div>
  );

  return (
    <div className="with-summary">
      <div>
        <Problem failure={failure ?? swap.failure} />
        <LineList lines={withStock(shownCart.lines, sold)} controls={controls} />
      </div>
      <section className="card">
        <h2 className="text-xl">Summary</h2>
        <DiscountForm />
        <Totals purchase={shownCart} isSaving={shownCart !== cart || swap.isPending} />
        <div className="mt-5 grid">
          <CheckoutLink />
        </div>
      </section>
    </div>
  );
}
