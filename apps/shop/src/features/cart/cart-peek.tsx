"use client";

import { useEffect, useRef, type ReactNode } from "react";
import { plural } from "#lib/format.ts";
import { countItems } from "#lib/lines.ts";
import { Icon } from "#ui/icon.tsx";
import { Link } from "#ui/link.tsx";
import { useShop } from "#ui/shop-context.ts";
import { CheckoutLink } from "./checkout-link.tsx";
import { LineList } from "./line-list.tsx";
import { Totals } from "./totals.tsx";

/** The header's cart link, and the panel that drops from it. It never takes the focus: an agent may have opened it. */
export function CartPeek(): ReactNode {
  const { cart, shownCart, isPeekOpen, setPeekOpen } = useShop();
  const panel = useRef<HTMLElement>(null);

  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener("keydown", ({ key }) => key === "Escape" && setPeekOpen(false), { signal });
    const closeIfOutside = (event: Event): void => {
      if (panel.current) setPeekOpen(event.composedPath().includes(panel.current));
    };
    addEventListener("pointerdown", closeIfOutside, { signal });
    // Otherwise Tab would go on to controls that the panel covers.
    addEventListener("keyup", (event) => event.key === "Tab" && closeIfOutside(event), { signal });
    return () => listening.abort();
  }, [setPeekOpen]);

  const count = shownCart && countItems(shownCart);
  return (
    <>
      <Link
        href="/cart"
        aria-label={count === undefined ? "Cart" : `Cart, ${plural(count, "item")}`}
        className="button gap-1.5 px-4"
      >
        <Icon name="bag" />
        <span aria-live="polite">{count ?? "?"}</span>
      </Link>
      {isPeekOpen && shownCart && (
        <section
          ref={panel}
          aria-label="Your cart"
          className="card absolute top-full right-4 flex max-h-[75vh] w-96 max-w-[calc(100%-2rem)] flex-col gap-2 shadow-2xl"
        >
          <div className="flex items-center justify-between">
            <h2 className="text-xl">{count ? "Your cart" : "Your cart is empty"}</h2>
            <button
              aria-label="Close the cart"
              onClick={() => setPeekOpen(false)}
              className="rounded-full p-2"
            >
              <Icon name="close" />
            </button>
          </div>
          {Boolean(count) && (
            <>
              <div className="overflow-y-auto">
                <LineList lines={shownCart.lines.toReversed()} />
              </div>
              <Totals purchase={shownCart} isSaving={shownCart !== cart} />
              <div className="mt-2 grid grid-cols-2 gap-3">
                <Link href="/cart" className="button-quiet">
                  Edit cart
                </Link>
                <CheckoutLink />
              </div>
            </>
          )}
        </section>
      )}
    </>
  );
}
