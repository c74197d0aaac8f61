"use client";

import type { ReactNode, SubmitEvent } from "react";
import type { Product, Variant } from "#lib/types.ts";
import { Button } from "#ui/button.tsx";
import { Problem } from "#ui/problem.tsx";
import { useShop } from "#ui/shop-context.ts";
import { addToCart } from "./actions.ts";
import { MAX_QUANTITY } from "./schemas.ts";
import { useLineChange } from "./use-line-change.ts";

interface Props {
  product: Product;
  variant: Variant;
  /** Further buttons for the same row. */
  children: ReactNode;
}

export function AddButton({ product, variant, children }: Props): ReactNode {
  const { shownCart, setPeekOpen } = useShop();
  const [change, failure] = useLineChange();

  function add(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const quantity = Number(new FormData(event.currentTarget).get("quantity"));
    const { handle, title, variants } = product;
    const { id, picture, price } = variant;
    const line = shownCart?.lines.find(({ variantId }) => variantId === id) ?? {
      id,
      variantId: id,
      handle,
      title,
      picture,
      price,
      variant: variants.length > 1 ? variant.title : null,
      quantity: 0,
    };
    setPeekOpen(true);
    change({ ...line, quantity: line.quantity + quantity }, async () => {
      const result = await addToCart({ product: handle, variant: variant.title, quantity });
      // The reason is shown under the button, where the open cart could hide it.
      if (!result.ok) setPeekOpen(false);
      return result;
    });
  }

  return (
    <form onSubmit={add} className="flex flex-wrap gap-x-3 gap-y-2">
      <input
        type="number"
        name="quantity"
        aria-label="Quantity"
        required
        min={1}
        max={MAX_QUANTITY}
        defaultValue={1}
        className="input w-20"
      />
      <Button disabled={!variant.inStock} className="button grow px-10">
        Add to cart
      </Button>
      {children}
      <Problem failure={failure} />
    </form>
  );
}
