import type { Wanted } from "./pricing/variants.ts";

/** An add as the cart remembers it: by the quantities that it leads to, which can be set twice with no harm. */
export interface Add {
  key: string;
  wanted: Wanted[];
}

/** The quantities to set, given how many of each variant the cart holds and any earlier try at this same add. */
export function planAdd(held: Map<string, number>, items: Wanted[], earlier?: Add): Wanted[] {
  if (earlier)
    return earlier.wanted.filter(({ variant_id, quantity }) => quantity > (held.get(variant_id) ?? 0));

  return [...Map.groupBy(items, (item) => item.variant_id)].map(([variant_id, same]) => ({
    variant_id,
    quantity: same.reduce((total, item) => total + item.quantity, held.get(variant_id) ?? 0),
  }));
}
