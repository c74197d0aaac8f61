"use client";

import { KeepDraft } from "@webmcp-reference/site-kit/keep-draft";
import { useToolButton } from "@webmcp-reference/webmcp";
import type { ReactNode, SubmitEvent } from "react";
import { formatMoney } from "#lib/format.ts";
import type { Delivery, ShippingOption } from "#lib/types.ts";
import { Button } from "#ui/button.tsx";
import { Field } from "#ui/field.tsx";
import { Problem } from "#ui/problem.tsx";
import { useShop } from "#ui/shop-context.ts";
import { placeOrderTool } from "./place-order.tool.ts";
import { SavedAddressButton } from "./saved-address-button.tsx";
import { DELIVERY_FORM } from "./shown-delivery.ts";

const FIELDS = [
  { name: "name", label: "Full name", autoComplete: "name" },
  { name: "email", label: "Email", autoComplete: "email", type: "email" },
  { name: "address", label: "Street address", autoComplete: "street-address", className: "@xl:col-span-2" },
  { name: "city", label: "City", autoComplete: "address-level2" },
  { name: "postalCode", label: "ZIP code", autoComplete: "postal-code" },
] as const;

export function DeliveryForm({ options }: { options: ShippingOption[] }): ReactNode {
  const context = useShop();
  const { cart, customer } = context;
  const { run, isPending, failure } = useToolButton(placeOrderTool, { context });
  const saved: Partial<Delivery> = cart?.delivery ?? { name: customer?.name, email: customer?.email };

  async function review(event: SubmitEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    // Saving replaces the fields, so after Enter in one the dialog would have nowhere to return the focus.
    event.nativeEvent.submitter?.focus({ preventScroll: true });
    await run();
  }

  return (
    <form id={DELIVERY_FORM} onSubmit={review} className="flex flex-col gap-8">
      {/* The key refills the fields when an agent saves other details. */}
      <div key={JSON.stringify(saved)} className="flex flex-col gap-8">
        <KeepDraft name="delivery" />
        <fieldset className="grid gap-4 @xl:grid-cols-2">
          <legend className="mb-3 font-display text-xl font-semibold">Delivery in the United States</legend>
          {customer && <SavedAddressButton />}
          {FIELDS.map((field) => (
            <Field key={field.name} {...field} required defaultValue={saved[field.name]} failure={failure} />
          ))}
          <input type="hidden" name="country" value="US" />
        </fieldset>
        <fieldset className="grid gap-3 @xl:grid-cols-2">
          <legend className="mb-3 font-display text-xl font-semibold">Shipping</legend>
          {options.map(({ name, description, price }, index) => (
            <label
              key={name}
              className="flex cursor-pointer items-center gap-3 rounded-xl border border-edge bg-paper p-4 has-checked:border-forest has-checked:ring-1 has-checked:ring-forest"
            >
              <input
                type="radio"
                name="shipping"
                value={name}
                defaultChecked={saved.shipping ? saved.shipping === name : index === 0}
                className="size-5"
              />
              <span className="grow font-semibold">
                {name} <span className="block text-sm font-normal text-muted">{description}</span>
              </span>
              {formatMoney(price)}
            </label>
          ))}
        </fieldset>
      </div>
      <div>
        <h2 className="text-xl">Payment</h2>
        <p className="mt-1 mb-5 text-muted">
          No card is needed. This demo uses Medusa’s system provider, so no money moves.
        </p>
        <Button isBusy={isPending} className="button w-full">
          {isPending ? "One moment…" : "Review and order"}
        </Button>
        {!FIELDS.some(({ name }) => failure?.fields?.[name]) && <Problem failure={failure} />}
      </div>
    </form>
  );
}
