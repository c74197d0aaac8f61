import type { CreateLineItemForCartDTO, MedusaContainer } from "@medusajs/framework/types";
import { Modules } from "@medusajs/framework/utils";
import { refreshCartItemsWorkflow } from "@medusajs/medusa/core-flows";
import type { Cart } from "./carts.ts";

/** The columns of a line that say what it is, and not which cart it is in. */
const COPIED = /^(title|subtitle|thumbnail|quantity|unit_price|requires_shipping|(is|product|variant)_\w+)$/;

/**
 * Copies lines and codes. An item in both carts keeps the larger quantity, so a repeat adds nothing.
 * Medusa's add-to-cart is not used: it would refuse a line that has sold out, which the person should get to see.
 */
export async function mergeCarts(
  container: MedusaContainer,
  { from, into }: { from: Cart; into: Cart },
): Promise<void> {
  const carts = container.resolve(Modules.CART);
  const missing: CreateLineItemForCartDTO[] = [];
  for (const line of from.items ?? []) {
    const quantity = Number(line.quantity);
    const twin = into.items?.find(({ variant_id }) => variant_id === line.variant_id);
    if (!twin) {
      const columns = Object.fromEntries(Object.entries(line).filter(([column]) => COPIED.test(column)));
      missing.push({
        ...columns,
        cart_id: into.id,
        title: line.title,
        unit_price: line.unit_price,
        quantity,
      });
    } else if (Number(twin.quantity) < quantity) {
      await carts.updateLineItems(twin.id, { quantity });
    }
  }
  const items = missing.length > 0 ? await carts.addLineItems(missing) : [];
  // A promotion that has been deleted leaves a null behind.
  const codes = [from, into].flatMap(({ promotions = [] }) => promotions.flatMap((one) => one?.code ?? []));
  await refreshCartItemsWorkflow(container).run({
    input: { cart_id: into.id, items, promo_codes: [...new Set(codes)] },
  });
}
