import type {
  CalculatedPriceSet,
  MedusaContainer,
  ProductDTO,
  ProductVariantDTO,
} from "@medusajs/framework/types";
import { ContainerRegistrationKeys, MedusaError, Modules } from "@medusajs/framework/utils";
import type { PricedCart } from "./priced-cart.ts";

export interface Wanted {
  variant_id: string;
  quantity: number;
}

export type Variant = ProductVariantDTO & {
  product: ProductDTO & { shipping_profile?: { id: string } };
  price_set?: { id: string };
  inventory_items?: { inventory?: { requires_shipping: boolean } }[];
};

export interface Offer extends Wanted {
  variant: Variant;
  price: CalculatedPriceSet;
}

/** What each variant costs this cart now, in that quantity. Throws for one that is no longer sold. */
export async function priceVariants(
  container: MedusaContainer,
  cart: PricedCart,
  wanted: Wanted[],
  moreFields: string[] = [],
): Promise<Offer[]> {
  if (wanted.length === 0) return [];
  const { data: variants }: { data: Variant[] } = await container
    .resolve(ContainerRegistrationKeys.QUERY)
    .graph({
      entity: "variant",
      fields: ["id", "product.status", "price_set.id", ...moreFields],
      filters: { id: wanted.map(({ variant_id }) => variant_id) },
    });
  const lines = wanted.map(({ variant_id, quantity }) => {
    const variant = variants.find(({ id }) => id === variant_id);
    if (!variant?.price_set || variant.product?.status !== "published") throw notSold(variant_id);
    return { variant_id, quantity, variant, priceSetId: variant.price_set.id };
  });

  // A price may depend on the quantity, so each quantity is a question of its own.
  const { items: _items, shipping_methods: _methods, ...context } = cart;
  const offers: Offer[] = [];
  for (const [quantity, group] of Map.groupBy(lines, (line) => line.quantity)) {
    const prices = await calculatePrices(
      container,
      group.map(({ priceSetId }) => priceSetId),
      { ...context, quantity },
    );
    for (const { priceSetId, ...line } of group) {
      const price = prices.get(priceSetId);
      if (!price) throw notSold(line.variant_id);
      offers.push({ ...line, price });
    }
  }
  return offers;
}

/** By the id of each price set that has a price in this context. */
export async function calculatePrices(
  container: MedusaContainer,
  priceSetIds: string[],
  context: object,
): Promise<Map<string, CalculatedPriceSet>> {
  const prices = await container
    .resolve(Modules.PRICING)
    // The module takes nested values, though its type allows only flat ones.
    .calculatePrices({ id: priceSetIds }, { context: context as Record<string, string | number> });
  return new Map(
    prices.filter((price) => price.calculated_amount !== null).map((price) => [price.id, price]),
  );
}

export const isPriceOf = (price: CalculatedPriceSet, amount: unknown, includesTax: boolean): boolean =>
  Number(price.calculated_amount) === Number(amount) &&
  Boolean(price.is_calculated_price_tax_inclusive) === includesTax;

/** In the words of Medusa's own workflows, which the storefront knows. */
const notSold = (variantId: string): MedusaError =>
  new MedusaError(MedusaError.Types.INVALID_DATA, `Variants ${variantId} do not exist or are not for sale`);

export async function havePricesChanged(container: MedusaContainer, cart: PricedCart): Promise<boolean> {
  const lines = (cart.items ?? []).filter((line) => !line.is_custom_price);
  const wanted = lines.flatMap(({ variant_id, quantity }) =>
    variant_id ? [{ variant_id, quantity: Number(quantity) }] : [],
  );
  const offers = await priceVariants(container, cart, wanted);
  return lines.some((line) =>
    offers.some(
      ({ variant_id, price }) =>
        variant_id === line.variant_id && !isPriceOf(price, line.unit_price, line.is_tax_inclusive),
    ),
  );
}
