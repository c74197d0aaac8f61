"use client";

import { orUnreachable, useToolButton, type Result } from "@webmcp-reference/webmcp";
import { useRef, useState, type ReactNode, type SubmitEvent } from "react";
import { Button } from "#ui/button.tsx";
import { Problem } from "#ui/problem.tsx";
import { useShop } from "#ui/shop-context.ts";
import { removeDiscount } from "./actions.ts";
import { applyDiscountTool } from "./apply-discount.tool.ts";

export function DiscountForm(): ReactNode {
  const context = useShop();
  const { cart, setCart } = context;
  const { run, isPending } = useToolButton(applyDiscountTool, { context });
  const applyButton = useRef<HTMLButtonElement>(null);
  // A failure is news only until the codes change, which an agent may do too.
  const codes = cart?.codes.join();
  const [last, setLast] = useState<{ result: Result; codes?: string }>();
  const failure = last && !last.result.ok && last.codes === codes && !isPending ? last.result : undefined;

  async function apply(event: SubmitEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    const form = event.currentTarget;
    const result = await run(Object.fromEntries(new FormData(form)));
    setLast({ result, codes });
    if (result.ok) form.reset();
  }

  async function remove(code: string): Promise<void> {
    const result = await orUnreachable(removeDiscount({ code }));
    setLast({ result, codes });
    if (!result.ok) return;
    // The button is about to go, and would take the focus with it.
    applyButton.current?.focus();
    setCart(result.cart);
  }

  return (
    <form onSubmit={apply} className="my-4">
      <div className="flex gap-2">
        <input
          name="code"
          required
          aria-label="Discount code"
          placeholder="Discount code"
          autoComplete="off"
          className="input"
        />
        <Button ref={applyButton} isBusy={isPending} className="button-quiet">
          Apply
        </Button>
      </div>
      {cart?.codes.map((code) => (
        <Button key={code} type="button" onClick={() => remove(code)} className="mt-2 mr-3 text-sm underline">
          Remove {code}
        </Button>
      ))}
      <Problem failure={failure} />
    </form>
  );
}
