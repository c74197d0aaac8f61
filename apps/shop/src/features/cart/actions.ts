"use server";

import { defineAction, ok, type Result } from "@webmcp-reference/webmcp";
import { findVariant } from "#features/catalog/find.ts";
import { resolveProduct } from "#features/catalog/resolve.ts";
import type { Cart, Line } from "#lib/types.ts";
import {
  addCode,
  addItems,
  getCart,
  getFilledCart,
  OUT_OF_STOCK,
  removeCode,
  setQuantity,
  type CartResult,
} from "#medusa/cart.ts";
import { getVariantsOf } from "#medusa/catalog.ts";
import { readSession } from "#medusa/session.ts";
import { changeVariant } from "./change-variant.ts";
import { explainStock } from "./explain-stock.ts";
import { findLine } from "./find-line.ts";
import { addInput, codeInput, updateInput } from "./schemas.ts";
import { withStock } from "./with-stock.ts";

type LineResult = Result<{ cart: Cart; line?: Line }>;

export async function viewCart(): Promise<CartResult> {
  return getCart(await readSession());
}

/** The cart, with a note on each line of how many can be had. */
export async function checkStock(): Promise<CartResult> {
  const current = await viewCart();
  if (!current.ok) return current;
  const { cart } = current;
  const sold = await getVariantsOf(cart.lines);
  return sold.ok ? ok({ cart: { ...cart, lines: withStock(cart.lines, sold.byHandle) } }) : current;
}

export const addToCart = defineAction(addInput, async (input): Promise<LineResult> => {
  const resolved = await resolveProduct(input.product);
  if (!resolved.ok) return resolved;
  const found = findVariant(input.variant, resolved.product);
  if (!found.ok) return found;

  const variantId = found.variant.id;
  const added = await addItems(await readSession(), [{ variantId, quantity: input.quantity }]);
  if (added === OUT_OF_STOCK) return explainStock(resolved.product.handle, variantId);
  if (!added.ok) return added;
  return ok({ cart: added.cart, line: added.cart.lines.find((line) => line.variantId === variantId) });
});

export const updateCartItem = defineAction(updateInput, async (input): Promise<LineResult> => {
  const session = await readSession();
  const current = await getFilledCart(session);
  if (!current.ok) return current;
  const found = findLine(current.cart.lines, input);
  if (!found.ok) return found;

  const { quantity = found.line.quantity, newVariant } = input;
  if (newVariant && quantity > 0)
    return changeVariant(session, current.id, found.line, { variant: newVariant, quantity });
  const updated = await setQuantity(current.id, found.line.id, quantity);
  if (updated === OUT_OF_STOCK) return explainStock(found.line.handle, found.line.variantId);
  return updated.ok ? ok({ cart: updated.cart, line: { ...found.line, quantity } }) : updated;
});

async function withCode(change: typeof addCode, code: string): Promise<CartResult> {
  const current = await getFilledCart(await readSession());
  return current.ok ? change(current.id, code) : current;
}

export const applyDiscount = defineAction(codeInput, async ({ code }) => withCode(addCode, code));
export const removeDiscount = defineAction(codeInput, async ({ code }) => withCode(removeCode, code));
