"use client";

import { useHydrated } from "@webmcp-reference/webmcp";
import { useState, type ReactNode } from "react";
import { AddButton } from "#features/cart/add-button.tsx";
import { WishButton } from "#features/wishlist/wish-button.tsx";
import { formatMoney } from "#lib/format.ts";
import type { Product, Variant } from "#lib/types.ts";
import { Picture } from "#ui/picture.tsx";
import { fewLeft } from "./stock.ts";

function stockNote(variant: Variant): string {
  if (!variant.inStock) return "Sold out";
  if (variant.isBackordered) return "On backorder: it ships when more arrive";
  return fewLeft(variant) ? `Only ${variant.available} left` : "In stock, and ready to ship";
}

export function ProductView({ product, children }: { product: Product; children: ReactNode }): ReactNode {
  const { variants } = product;
  const isHydrated = useHydrated();
  const [chosenId, choose] = useState(variants.find(({ inStock }) => inStock)?.id);
  const variant = variants.find(({ id }) => id === chosenId) ?? variants[0];
  if (!variant) return null;

  return (
    <div className="grid items-start gap-8 @3xl:grid-cols-2 @5xl:gap-16">
      <Picture src={variant.picture} alt={product.title} className="rounded-3xl" />
      <div className="flex flex-col gap-5">
        {children}
        <p className="font-display text-3xl">{formatMoney(variant.price)}</p>
        <p className="leading-relaxed">{product.description}</p>
        {variants.length > 1 && (
          <fieldset disabled={!isHydrated}>
            <legend className="label">Choose yours</legend>
            <div className="flex flex-wrap gap-2">
              {variants.map(({ id, title, inStock }) => (
                <label key={id} className={`chip relative ${inStock ? "" : "border-dashed line-through"}`}>
                  <input
                    type="radio"
                    name="variant"
                    checked={id === variant.id}
                    onChange={() => choose(id)}
                    className="absolute inset-0 size-full cursor-pointer opacity-0"
                  />
                  {title}
                  {!inStock && <span className="sr-only">, sold out</span>}
                </label>
              ))}
            </div>
          </fieldset>
        )}
        <p
          className={`text-sm font-semibold ${variant.inStock && !fewLeft(variant) ? "text-forest" : "text-rust"}`}
        >
          {stockNote(variant)}
        </p>
        <AddButton product={product} variant={variant}>
          <WishButton product={product} />
        </AddButton>
      </div>
    </div>
  );
}
