"use client";

import { orUnreachable, type Failure } from "@webmcp-reference/webmcp";
import { useState, useTransition, type ReactNode } from "react";
import type { Product } from "#lib/types.ts";
import { Button } from "#ui/button.tsx";
import { Icon } from "#ui/icon.tsx";
import { Problem } from "#ui/problem.tsx";
import { useShop } from "#ui/shop-context.ts";
import { addToWishlist, removeFromWishlist, wishAsGuest } from "./actions.ts";

export function WishButton({ product: { id, handle } }: { product: Product }): ReactNode {
  const { customer, setWishlist } = useShop();
  const [failure, setFailure] = useState<Failure>();
  const [isBusy, startSaving] = useTransition();
  const isWished = customer?.wishlist.includes(id) ?? false;

  async function toggle(): Promise<void> {
    if (!customer) return setFailure(await orUnreachable(wishAsGuest({ product: handle })));
    const result = await orUnreachable((isWished ? removeFromWishlist : addToWishlist)({ product: handle }));
    setFailure(result.ok ? undefined : result);
    if (result.ok) setWishlist(result.wishlist);
  }

  return (
    <>
      <Button
        type="button"
        aria-pressed={isWished}
        isBusy={isBusy}
        onClick={() => startSaving(toggle)}
        className="button-quiet gap-2"
      >
        <Icon name="heart" className={isWished ? "size-5 fill-rust text-rust" : "size-5"} />
        Wishlist
      </Button>
      <Problem failure={failure} />
    </>
  );
}
