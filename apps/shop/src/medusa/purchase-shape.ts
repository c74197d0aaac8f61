import * as z from "zod/mini";
import { shopDay } from "#lib/format.ts";
import type { Cart, Line, Order, OrderSummary, Purchase } from "#lib/types.ts";

/** For Medusa's own cart routes. Our backend's routes send the same fields unasked. */
export const CART_FIELDS = [
  "id,email,currency_code,metadata,*items,promotions.code,*shipping_address,shipping_methods.name",
  "item_subtotal,discount_subtotal,shipping_subtotal,tax_total,total",
].join();

/** The title that the backend gives the only variant of a product with no options. */
const ONE_SIZE = "One size";

const optionalText = z.nullish(z.string());

const MedusaLine = z.object({
  id: z.string(),
  product_handle: z.string(),
  product_title: z.string(),
  variant_id: z.nullable(z.string()),
  variant_title: z.nullable(z.string()),
  thumbnail: z.nullable(z.string()),
  unit_price: z.number(),
  quantity: z.number(),
});

const MedusaPurchase = z.object({
  email: z.nullable(z.string()),
  currency_code: z.literal("usd"),
  items: z.array(MedusaLine),
  // A promotion that has been deleted leaves a null behind.
  promotions: z.array(z.nullable(z.object({ code: z.string() }))),
  shipping_methods: z.array(z.object({ name: z.string() })),
  shipping_address: z.nullish(
    z.object({
      first_name: optionalText,
      last_name: optionalText,
      address_1: optionalText,
      city: optionalText,
      postal_code: optionalText,
      country_code: optionalText,
    }),
  ),
  item_subtotal: z.number(),
  discount_subtotal: z.number(),
  shipping_subtotal: z.number(),
  tax_total: z.number(),
  total: z.number(),
});

export const MedusaCart = z.extend(MedusaPurchase, {
  id: z.string(),
  metadata: z.nullable(z.object({ rejected_code: optionalText, unknown_code: optionalText })),
});

export const MedusaOrderSummary = z.object({
  display_id: z.number(),
  created_at: z.iso.datetime(),
  status: z.string(),
  fulfillment_status: z.string(),
  items: z.array(MedusaLine),
  total: z.number(),
});

export const MedusaOrder = z.extend(MedusaPurchase, MedusaOrderSummary.shape);

/** Medusa keeps fractions of a cent. Going through text rounds 1.005 up, which multiplying by 100 does not. */
export function toCents(amount: number): number {
  return Math.round(Number(`${amount.toFixed(6)}e2`)) / 100;
}

export function variantName(title: string | null | undefined): string | null {
  return title && title !== ONE_SIZE ? title : null;
}

function toLines(items: z.output<typeof MedusaLine>[]): Line[] {
  return items
    .toSorted((a, b) => a.id.localeCompare(b.id, "en"))
    .map((item) => ({
      id: item.id,
      handle: item.product_handle,
      title: item.product_title,
      variant: variantName(item.variant_title),
      variantId: item.variant_id,
      picture: item.thumbnail,
      price: item.unit_price,
      quantity: item.quantity,
    }));
}

function toPurchase(raw: z.output<typeof MedusaPurchase>): Purchase {
  const { email, shipping_address: to } = raw;
  const shipping = raw.shipping_methods[0]?.name;
  return {
    lines: toLines(raw.items),
    codes: raw.promotions.flatMap((promotion) => promotion?.code ?? []),
    delivery:
      email && shipping && to?.address_1
        ? {
            name: [to.first_name, to.last_name].filter(Boolean).join(" "),
            email,
            address: to.address_1,
            city: to.city ?? "",
            postalCode: to.postal_code ?? "",
            country: to.country_code?.toUpperCase() ?? "",
            shipping,
          }
        : null,
    totals: {
      subtotal: toCents(raw.item_subtotal),
      discount: toCents(raw.discount_subtotal),
      shipping: toCents(raw.shipping_subtotal),
      tax: toCents(raw.tax_total),
      total: toCents(raw.total),
    },
  };
}

export function toCart(raw: z.output<typeof MedusaCart>): Cart {
  const purchase = toPurchase(raw);
  const rejected = raw.metadata?.unknown_code || raw.metadata?.rejected_code;
  return { ...purchase, rejectedCode: rejected && !purchase.codes.includes(rejected) ? rejected : null };
}

export function toOrderSummary(raw: z.output<typeof MedusaOrderSummary>): OrderSummary {
  // Once any part is packed, Medusa no longer cancels the order.
  const hasLeft = !["not_fulfilled", "canceled"].includes(raw.fulfillment_status);
  const progress = hasLeft ? "shipped" : "processing";
  return {
    number: raw.display_id,
    date: shopDay(new Date(raw.created_at)),
    status: raw.status === "canceled" ? "canceled" : progress,
    lines: toLines(raw.items),
    total: toCents(raw.total),
  };
}

export function toOrder(raw: z.output<typeof MedusaOrder>): Order {
  return { ...toOrderSummary(raw), ...toPurchase(raw) };
}
