"use client";

import { orUnreachable, type Failure, type Result } from "@webmcp-reference/webmcp";
import { startTransition, useState } from "react";
import type { Cart, Line } from "#lib/types.ts";
import { useShop } from "#ui/shop-context.ts";

type ChangeLine = (expected: Line, save: () => Promise<Result<{ cart: Cart }>>) => void;

/** Shows a change at once, then Medusa's cart when it answers. A refusal puts the old cart back. */
export function useLineChange(): [ChangeLine, Failure | undefined] {
  const { guessLine, setCart } = useShop();
  const [failure, setFailure] = useState<Failure>();

  const change: ChangeLine = (expected, save) => {
    setFailure(undefined);
    startTransition(async () => {
      guessLine(expected);
      const result = await orUnreachable(save());
      startTransition(() => (result.ok ? setCart(result.cart) : setFailure(result)));
    });
  };
  return [change, failure];
}
