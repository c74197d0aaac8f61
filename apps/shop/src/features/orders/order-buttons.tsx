"use client";

import { useToolButton } from "@webmcp-reference/webmcp";
import { useRef, useState, type ReactNode } from "react";
import type { OrderSummary } from "#lib/types.ts";
import { Button } from "#ui/button.tsx";
import { Problem } from "#ui/problem.tsx";
import { useShop } from "#ui/shop-context.ts";
import { cancelOrderTool } from "./cancel-order.tool.ts";
import { reorderTool } from "./reorder.tool.ts";

interface Props extends Pick<OrderSummary, "number" | "status"> {
  children: ReactNode;
}

export function OrderButtons({ number, status, children }: Props): ReactNode {
  const context = useShop();
  const reorder = useToolButton(reorderTool, { context });
  const cancel = useToolButton(cancelOrderTool, { context });
  const isBusy = reorder.isPending || cancel.isPending;
  const [wasPartial, setPartial] = useState(false);
  const buyButton = useRef<HTMLButtonElement>(null);

  async function buyAgain(): Promise<void> {
    const result = await reorder.run({ order: number });
    setPartial(result.ok && result.linesSkipped > 0);
  }

  async function cancelOrder(): Promise<void> {
    const result = await cancel.run({ order: number });
    // The button that had the focus goes with its work.
    if (result.ok) buyButton.current?.focus();
  }

  return (
    <div className="mt-3 flex flex-wrap items-center gap-x-4 gap-y-2">
      <Button ref={buyButton} isBusy={isBusy} onClick={buyAgain} className="button-quiet">
        Buy again
      </Button>
      {status === "processing" && (
        <Button isBusy={isBusy} onClick={cancelOrder} className="underline">
          Cancel this order
        </Button>
      )}
      {children}
      {wasPartial && (
        <output className="basis-full text-sm text-rust">
          Some items are no longer available and were left out.
        </output>
      )}
      <Problem failure={reorder.failure} />
      <Problem failure={cancel.failure} />
    </div>
  );
}
