import { fail, type Failure } from "@webmcp-reference/webmcp";
import { refresh } from "next/cache";
import { lineName } from "#lib/lines.ts";
import { getProduct } from "#medusa/catalog.ts";
import { variantName } from "#medusa/purchase-shape.ts";
import { MAX_AGE } from "#medusa/recent.ts";

/** Medusa says only that "some variant" is short. This finds out what can be had instead. */
export async function explainStock(handle: string, variantId: string | null): Promise<Failure> {
  const current = await getProduct(handle, MAX_AGE.fresh);
  if (!current.ok) return current;
  // The page may still say that it is in stock.
  refresh();
  const { title, variants } = current.product;
  const wanted = variants.find(({ id }) => id === variantId);
  const name = lineName({ title, variant: variantName(wanted?.title) });
  const available = wanted?.available ?? 0;

  const error = available
    ? `${name} has only ${available} in stock, counting any already in the cart. Lower the quantity.`
    : `${name} is sold out. Choose something that is in stock.`;
  const inStock = variants.filter((variant) => variant.inStock).map((variant) => variant.title);
  return fail("conflict", error, { available, inStock });
}
