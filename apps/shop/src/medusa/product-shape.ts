import * as z from "zod/mini";
import type { Product, Variant } from "#lib/types.ts";

export const PRODUCT_FIELDS = [
  "id,handle,title,subtitle,description,thumbnail,metadata,*categories",
  "*variants,*variants.calculated_price,variants.inventory_quantity",
].join();

export const MedusaProduct = z.object({
  id: z.string(),
  handle: z.string(),
  title: z.string(),
  subtitle: z.nullish(z.string()),
  description: z.nullish(z.string()),
  thumbnail: z.nullish(z.string()),
  metadata: z.nullish(z.object({ rank: z.catch(z.optional(z.number()), undefined) })),
  categories: z.array(z.object({ handle: z.string(), name: z.string(), rank: z.number() })),
  variants: z.array(
    z.object({
      id: z.string(),
      title: z.string(),
      thumbnail: z.nullish(z.string()),
      variant_rank: z.nullable(z.number()),
      manage_inventory: z.boolean(),
      allow_backorder: z.boolean(),
      inventory_quantity: z.nullish(z.number()),
      calculated_price: z.nullish(z.object({ calculated_amount: z.nullable(z.number()) })),
    }),
  ),
});

/** Gives no product when no variant has a price, since nobody could buy it. */
export function toProducts(raw: z.output<typeof MedusaProduct>): Product[] {
  const variants = raw.variants
    .toSorted((a, b) => (a.variant_rank ?? 0) - (b.variant_rank ?? 0))
    .flatMap((variant): Variant[] => {
      const price = variant.calculated_price?.calculated_amount;
      if (typeof price !== "number") return [];
      const isLimited = variant.manage_inventory && !variant.allow_backorder;
      const available = isLimited ? Math.max(variant.inventory_quantity ?? 0, 0) : null;
      const isBackordered =
        variant.manage_inventory && variant.allow_backorder && (variant.inventory_quantity ?? 0) <= 0;
      const picture = variant.thumbnail ?? raw.thumbnail ?? null;
      return [
        {
          id: variant.id,
          title: variant.title,
          picture,
          price,
          available,
          inStock: available !== 0,
          isBackordered,
        },
      ];
    });
  if (variants.length === 0) return [];
  return [
    {
      id: raw.id,
      handle: raw.handle,
      title: raw.title,
      subtitle: raw.subtitle ?? "",
      description: raw.description ?? "",
      picture: raw.thumbnail ?? null,
      categories: raw.categories,
      rank: raw.metadata?.rank ?? Number.MAX_SAFE_INTEGER,
      price: Math.min(...variants.map((variant) => variant.price)),
      inStock: variants.some((variant) => variant.inStock),
      variants,
    },
  ];
}
