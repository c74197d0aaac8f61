import type { CustomerDTO, MedusaContainer, RegionDTO } from "@medusajs/framework/types";
import { MedusaError } from "@medusajs/framework/utils";
import { readCart, type Cart } from "../carts.ts";

/** A cart with all that a rule for a price or a tax may ask about. */
export type PricedCart = Cart & { region: RegionDTO; customer?: CustomerDTO | null };

const FIELDS = [
  "completed_at locale region_id item_total region.* customer.* customer.groups.*",
  "items.tax_lines.* items.adjustments.*",
  "shipping_methods.* shipping_methods.tax_lines.* shipping_methods.adjustments.*",
].flatMap((line) => line.split(" "));

export async function readPricedCart(
  container: MedusaContainer,
  id: string,
  moreFields: string[] = [],
): Promise<PricedCart> {
  const cart = await readCart<PricedCart>(container, id, [...FIELDS, ...moreFields]);
  if (cart.completed_at)
    throw new MedusaError(MedusaError.Types.INVALID_DATA, "The cart is already completed");
  // Medusa's rules compare plain numbers, which is what its workflows pass from step to step.
  return JSON.parse(JSON.stringify(cart));
}

/** For a reply. Anyone may type a guest's email address, so that guest's record stays here. */
export function withoutContext({ customer: _customer, region: _region, ...cart }: PricedCart): Cart {
  return cart;
}
