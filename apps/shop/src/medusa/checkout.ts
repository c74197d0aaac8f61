import { fail, ok, type Result } from "@webmcp-reference/webmcp";
import * as z from "zod/mini";
import { lineName } from "#lib/lines.ts";
import type { Cart, Delivery, ShippingOption } from "#lib/types.ts";
import { CART_IS_EMPTY, changeCart, type CartResult } from "./cart.ts";
import { request } from "./client.ts";
import { MedusaCart, toCart, toCents, variantName } from "./purchase-shape.ts";
import { recent } from "./recent.ts";
import type { Session } from "./session.ts";

export interface Placed {
  order: number;
  total: number;
  alreadyPlaced: boolean;
}

type Checkout = Result<{ cart: Cart; approval: string } | { done: Placed }>;

const ShippingOptions = z.object({
  shipping_options: z.array(
    z.object({
      id: z.string(),
      name: z.string(),
      amount: z.number(),
      type: z.object({ description: z.nullish(z.string()) }),
    }),
  ),
});

const Shortage = z.object({
  product_title: z.string(),
  variant_title: z.nullish(z.string()),
  available: z.number(),
});
const CheckoutReply = z.discriminatedUnion("state", [
  z.object({ state: z.literal("quoted"), cart: MedusaCart, approval: z.string() }),
  z.object({
    state: z.literal("placed"),
    order: z.object({ display_id: z.number(), total: z.number() }),
    repeated: z.boolean(),
  }),
  z.object({ state: z.literal("incomplete"), cart: MedusaCart }),
  z.object({ state: z.literal("short"), cart: MedusaCart, shortages: z.array(Shortage) }),
]);

export function getShippingOptions(
  cartId: string,
  maxAge: number,
): Promise<Result<{ options: ShippingOption[] }>> {
  return recent.shippingOptions(cartId, maxAge, async () => {
    const reply = await request(`/store/carts/${cartId}/delivery`, { reply: ShippingOptions });
    if (!reply.ok) return reply;
    const options = reply.data.shipping_options.map(({ id, name, amount, type }) => ({
      id,
      name,
      price: amount,
      description: type.description ?? "",
    }));
    return ok({ options: options.toSorted((a, b) => a.price - b.price) });
  });
}

export function saveDelivery(
  cartId: string,
  to: Omit<Delivery, "shipping">,
  option: ShippingOption,
): Promise<CartResult> {
  return changeCart(`/store/carts/${cartId}/delivery`, {
    email: to.email,
    shipping_address: {
      // Not every name splits into a first and a last, so it is kept whole.
      first_name: to.name,
      address_1: to.address,
      city: to.city,
      postal_code: to.postalCode,
      country_code: to.country.toLowerCase(),
    },
    option_id: option.id,
  });
}

/** With no approval this only quotes. With one, Medusa orders if a fresh quote still matches it. */
export async function checkOut({ visitor, token }: Session, approval?: string): Promise<Checkout> {
  const reply = await request(`/store/visitors/${visitor}/${approval === undefined ? "quote" : "order"}`, {
    reply: CheckoutReply,
    method: "POST",
    body: { approval },
    token,
    refused: (message) =>
      (message === "This visitor has no cart" && CART_IS_EMPTY) ||
      (/^Variants .* do not exist/.test(message) &&
        fail("conflict", "Something in the cart is no longer sold. Remove it, then order again.")),
  });
  if (!reply.ok) return reply;

  const { data } = reply;
  if (data.state === "placed") {
    const { display_id, total } = data.order;
    return ok({ done: { order: display_id, total: toCents(total), alreadyPlaced: data.repeated } });
  }
  if (data.state === "quoted") return ok({ cart: toCart(data.cart), approval: data.approval });
  if (data.state === "short") return fail("conflict", explainShortages(data.shortages));
  return data.cart.items.length > 0
    ? fail("conflict", "Delivery details are missing. Set them first.")
    : CART_IS_EMPTY;
}

function explainShortages(shortages: z.output<typeof Shortage>[]): string {
  const sentences = shortages.slice(0, 5).map(({ product_title, variant_title, available }) => {
    const name = lineName({ title: product_title, variant: variantName(variant_title) });
    return available > 0 ? `${name} has only ${available} left.` : `${name} has just sold out.`;
  });
  return `${sentences.join(" ")} Nothing was ordered. Change the cart, then order again.`;
}
