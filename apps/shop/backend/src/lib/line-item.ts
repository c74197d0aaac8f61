import type { CreateLineItemForCartDTO } from "@medusajs/framework/types";
import type { Offer } from "./pricing/variants.ts";

/** What `toLineItem` needs of a variant. */
export const LINE_FIELDS = [
  "title sku barcode thumbnail inventory_items.inventory.requires_shipping",
  "product.id product.title product.subtitle product.description product.handle product.thumbnail",
  "product.discountable product.is_giftcard product.shipping_profile.id",
  "product.type.id product.type.value product.collection.title",
].flatMap((line) => line.split(" "));

type Figures = Pick<
  CreateLineItemForCartDTO,
  "quantity" | "unit_price" | "compare_at_unit_price" | "is_tax_inclusive"
>;

export function toFigures({ quantity, price }: Offer): Figures {
  const [now, usual] = [Number(price.calculated_amount), Number(price.original_amount)];
  const isOnSale = price.calculated_price?.price_list_type === "sale" && now !== usual;
  return {
    quantity,
    unit_price: now,
    is_tax_inclusive: Boolean(price.is_calculated_price_tax_inclusive),
    ...(isOnSale && { compare_at_unit_price: usual }),
  };
}

/** The line that Medusa's own add-to-cart workflow would store. It does not export the function that makes it. */
export function toLineItem(
  cart_id: string,
  offer: Offer,
): CreateLineItemForCartDTO & { is_giftcard: boolean } {
  const { product, inventory_items = [], ...variant } = offer.variant;
  return {
    ...toFigures(offer),
    cart_id,
    title: product.title,
    subtitle: variant.title,
    thumbnail: variant.thumbnail ?? product.thumbnail ?? undefined,
    product_id: product.id,
    product_title: product.title,
    product_subtitle: product.subtitle ?? undefined,
    product_description: product.description ?? undefined,
    product_handle: product.handle,
    product_type: product.type?.value,
    product_type_id: product.type?.id,
    product_collection: product.collection?.title,
    variant_id: variant.id,
    variant_title: variant.title,
    variant_sku: variant.sku ?? undefined,
    variant_barcode: variant.barcode ?? undefined,
    is_discountable: product.discountable,
    is_giftcard: product.is_giftcard,
    requires_shipping:
      Boolean(product.shipping_profile) ||
      inventory_items.some(({ inventory }) => inventory?.requires_shipping),
    metadata: {},
  };
}
