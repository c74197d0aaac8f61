import { fail, ok, type Failure, type Result } from "@webmcp-reference/webmcp";
import * as z from "zod/mini";
import { emptyCart } from "#lib/lines.ts";
import type { Cart } from "#lib/types.ts";
import { request } from "./client.ts";
import { CART_FIELDS, MedusaCart, toCart } from "./purchase-shape.ts";
import type { Session } from "./session.ts";
import { withRepeatKey } from "./unanswered.ts";

export type CartResult = Result<{ cart: Cart }>;

const CartReply = z.object({ cart: MedusaCart });
const VisitorCart = z.object({ cart: z.nullable(MedusaCart), last_order: z.optional(z.number()) });

export const CART_IS_EMPTY = fail("conflict", "The cart is empty. Add a product first.");
export const OUT_OF_STOCK = fail("conflict", "There is not enough in stock.");
const UNKNOWN_CODE = fail("not_found", "No such code.");

function refusedByCart(message: string): Failure | false {
  if (message.includes("required inventory")) return OUT_OF_STOCK;
  if (message.startsWith("A cart holds")) return fail("conflict", `${message}. Lower the quantity.`);
  if (message.includes("already completed")) return fail("conflict", "That cart has just been ordered.");
  if (/^Variants .* do not exist/.test(message)) return fail("not_found", "That product is no longer sold.");
  if (/^Line item .* not found/.test(message)) return fail("not_found", "That item has just left the cart.");
  if (/^The promotion code .* is invalid/.test(message)) return UNKNOWN_CODE;
  if (message.includes("Invalid email address")) {
    const problem = "email must be a plain address without accents, such as ada@example.com.";
    return fail("invalid_input", problem, { fields: { email: problem } });
  }
  return false;
}

export async function changeCart(
  path: string,
  body: Record<string, unknown>,
  method: "POST" | "DELETE" = "POST",
): Promise<CartResult> {
  const reply = await request(path, {
    reply: CartReply,
    method,
    body,
    query: { fields: CART_FIELDS },
    refused: refusedByCart,
    advice: "The change may have been saved, and trying again cannot make it twice.",
  });
  return reply.ok ? ok({ cart: toCart(reply.data.cart) }) : reply;
}

/** A cart's id opens it to anyone who can reach Medusa, so it is kept apart from what goes to the browser. */
async function readCart({ visitor }: Session): Promise<Result<{ cart: Cart; id?: string }>> {
  const reply = await request(`/store/visitors/${visitor}/cart`, { reply: VisitorCart });
  if (!reply.ok) return reply;
  const { cart, last_order } = reply.data;
  return cart ? ok({ cart: toCart(cart), id: cart.id }) : ok({ cart: emptyCart(last_order) });
}

export async function getCart(session: Session): Promise<CartResult> {
  const read = await readCart(session);
  return read.ok ? ok({ cart: read.cart }) : read;
}

export async function getFilledCart(session: Session): Promise<Result<{ cart: Cart; id: string }>> {
  const read = await readCart(session);
  if (!read.ok) return read;
  return read.id && read.cart.lines.length > 0 ? ok({ cart: read.cart, id: read.id }) : CART_IS_EMPTY;
}

export function startNewCart({ visitor }: Session): Promise<CartResult> {
  return changeCart(`/store/visitors/${visitor}/cart`, {});
}

export function addItems(
  { visitor }: Session,
  items: { variantId: string; quantity: number }[],
): Promise<CartResult> {
  const lines = items.map(({ variantId, quantity }) => ({ variant_id: variantId, quantity }));
  return withRepeatKey(JSON.stringify([visitor, lines]), (key) =>
    changeCart(`/store/visitors/${visitor}/items`, { items: lines, key }),
  );
}

/** Zero removes the line. */
export function setQuantity(cartId: string, lineId: string, quantity: number): Promise<CartResult> {
  return changeCart(`/store/carts/${cartId}/lines/${lineId}`, { quantity });
}

export async function addCode(cartId: string, code: string): Promise<CartResult> {
  const result = await changeCart(`/store/carts/${cartId}/promotions`, { promo_codes: [code] });
  if (!result.ok && result !== UNKNOWN_CODE) return result;
  if (result.ok && result.cart.codes.includes(code)) {
    if (!result.cart.rejectedCode) return result;
    // An unknown code was a slip for this one. That another has expired is still worth knowing.
    const cleared = await changeCart(`/store/carts/${cartId}`, { metadata: { unknown_code: "" } });
    return cleared.ok ? cleared : result;
  }

  // Kept with the cart, so that the order dialog can say so even if the agent never does.
  const metadata = result.ok ? { rejected_code: code, unknown_code: "" } : { unknown_code: code };
  const noted = await changeCart(`/store/carts/${cartId}`, { metadata });
  if (!noted.ok) return noted;
  // Medusa refuses an unknown code, but answers 200 to an expired one and leaves it off the cart.
  return result.ok
    ? fail(
        "conflict",
        `The code ${code} has expired or does not cover this cart. Try another, or go on without.`,
      )
    : fail("not_found", `There is no code ${code}. Check its spelling, or go on without.`);
}

export function removeCode(cartId: string, code: string): Promise<CartResult> {
  return changeCart(`/store/carts/${cartId}/promotions`, { promo_codes: [code] }, "DELETE");
}
