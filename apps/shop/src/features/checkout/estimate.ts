import type { Purchase, ShippingOption } from "#lib/types.ts";

const toCents = (amount: number): number => Math.round(amount * 100) / 100;

/** The totals with another shipping option, at the cart's present rate of tax. The order dialog has Medusa's own. */
export function totalsWith({ totals }: Purchase, { price }: ShippingOption): Purchase["totals"] {
  const goods = totals.subtotal - totals.discount;
  const tax = toCents((totals.tax / (goods + totals.shipping) || 0) * (goods + price));
  return { ...totals, shipping: price, tax, total: toCents(goods + price + tax) };
}
