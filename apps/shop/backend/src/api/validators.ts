import { z } from "@medusajs/framework/zod";

export const MAX_LINES = 50;
export const MAX_LINE_QUANTITY = 99;

export const AddItems = z.object({
  items: z
    .array(z.object({ variant_id: z.string(), quantity: z.number().int().min(1) }))
    .min(1)
    .max(MAX_LINES),
  /** The same in a repeat of a request that got no answer. */
  key: z.string().max(64).optional(),
});
export type AddItems = z.infer<typeof AddItems>;

export const SetQuantity = z.object({ quantity: z.number().int().min(0) });
export type SetQuantity = z.infer<typeof SetQuantity>;

export const SetDelivery = z.object({
  email: z.email(),
  shipping_address: z.object({
    first_name: z.string(),
    address_1: z.string(),
    city: z.string(),
    postal_code: z.string(),
    country_code: z.string(),
  }),
  option_id: z.string(),
});
export type SetDelivery = z.infer<typeof SetDelivery>;

export const PlaceOrder = z.object({ approval: z.string().max(64) });
export type PlaceOrder = z.infer<typeof PlaceOrder>;

export const CancelOrder = z.object({ approved_total: z.number() });
export type CancelOrder = z.infer<typeof CancelOrder>;

export const HandOver = z.object({ guest: z.string().max(64).optional() });
export type HandOver = z.infer<typeof HandOver>;

export const WriteReview = z.object({
  rating: z.number().int().min(1).max(5),
  title: z.string().min(1).max(200),
  body: z.string().min(1).max(2000),
});
export type WriteReview = z.infer<typeof WriteReview>;
