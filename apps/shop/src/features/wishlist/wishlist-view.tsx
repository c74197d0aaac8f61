"use client";

import type { ReactNode } from "react";
import { SignInPrompt } from "#features/account/sign-in-prompt.tsx";
import { ProductGrid } from "#features/catalog/product-grid.tsx";
import type { Product } from "#lib/types.ts";
import { Blank, BrowseLink, Unavailable } from "#ui/notices.tsx";
import { useShop } from "#ui/shop-context.ts";
import { WishButton } from "./wish-button.tsx";

export function WishlistView({ catalog }: { catalog: Product[] }): ReactNode {
  const { customer } = useShop();
  if (customer === undefined) return <Unavailable what="your wishlist" />;
  if (customer === null) return <SignInPrompt to="keep a wishlist" next="/wishlist" />;

  const products = customer.wishlist.flatMap((id) => catalog.filter((product) => product.id === id));
  if (products.length === 0) {
    return (
      <Blank title="Nothing saved yet">
        <BrowseLink />
      </Blank>
    );
  }
  return (
    <div className="mt-8">
      <ProductGrid
        products={products}
        action={(product) => (
          <div className="mt-3">
            <WishButton product={product} />
          </div>
        )}
      />
    </div>
  );
}
