import type { Labels } from "@webmcp-reference/site-kit/for-reader";

/** What a person calls an argument, where that is more than its name with a capital. */
export const LABELS: Labels = {
  body: "Your review",
  code: "Discount code",
  inStock: "In stock only",
  maxPrice: "The highest price",
  newVariant: "Size or color",
  postalCode: "ZIP code",
  query: "The search",
  variant: "Size or color",
};
