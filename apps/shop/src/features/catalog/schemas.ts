import { described, text, wholeNumber } from "@webmcp-reference/webmcp";
import * as z from "zod/mini";

const SORTS = ["featured", "price-low", "price-high", "rating"] as const;
export type Sort = (typeof SORTS)[number];

export const productField = text({ max: 120, description: "The product's name or handle." });
export const pageField = z.optional(
  wholeNumber({ min: 1, max: 1000, description: "Which page of results." }),
);

export const searchInput = z.object({
  query: z.optional(
    text({
      max: 100,
      description: "What to look for, such as rain jacket. Extra words and typos are fine.",
    }),
  ),
  category: z.optional(
    text({ max: 40, description: "Such as Bikes, Helmets, Clothing, Bags, Lights or Parts." }),
  ),
  maxPrice: z.optional(described(z.number().check(z.gte(0), z.lte(1_000_000)), "In US dollars.")),
  inStock: z.optional(described(z.boolean(), "True leaves out what is sold out.")),
  sort: z.optional(described(z.enum(SORTS), "The order of the results.")),
  page: pageField,
});
export type Filters = z.output<typeof searchInput>;

export const productInput = z.object({ product: productField });
