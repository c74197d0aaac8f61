import { fail, ok, type Result } from "@webmcp-reference/webmcp";
import { findVariantLike } from "#features/catalog/find.ts";
import { resolveProduct } from "#features/catalog/resolve.ts";
import type { Cart, Line } from "#lib/types.ts";
import { addItems, OUT_OF_STOCK, setQuantity } from "#medusa/cart.ts";
import type { Session } from "#medusa/session.ts";
import { explainStock } from "./explain-stock.ts";

/** Medusa cannot change a line's variant. The new line comes first, so that a refusal leaves the old one. */
export async function changeVariant(
  session: Session,
  cartId: string,
  line: Line,
  { variant: said, quantity }: { variant: string; quantity: number },
): Promise<Result<{ cart: Cart; line?: Line }>> {
  const resolved = await resolveProduct(line.handle);
  if (!resolved.ok) return resolved;
  const found = findVariantLike(said, resolved.product, line.variant);
  if (!found.ok) return found;

  const variantId = found.variant.id;
  const isSame = variantId === line.variantId;
  const added = isSame
    ? await setQuantity(cartId, line.id, quantity)
    : await addItems(session, [{ variantId, quantity }]);
  if (added === OUT_OF_STOCK) return explainStock(line.handle, variantId);
  if (!added.ok) return added;

  const changed = isSame ? added : await setQuantity(cartId, line.id, 0);
  if (!changed.ok) {
    const error = `${found.variant.title} is in the cart, but ${line.variant} may be too. Look at the cart, and remove it.`;
    return fail("unavailable", error);
  }
  return ok({ cart: changed.cart, line: changed.cart.lines.find((one) => one.variantId === variantId) });
}
