import { fail, ok, type Result } from "@webmcp-reference/webmcp";
import type { Category, Product } from "#lib/types.ts";
import { named } from "#lib/words.ts";
import type { Filters, Sort } from "./schemas.ts";
import { matching } from "./search-index.ts";

export const PRODUCTS_PER_PAGE = 24;

const ASKS_FOR_RATINGS = /\b(review|rated|rating)/i;

const COMPARE: Record<Sort, (a: Product, b: Product) => number> = {
  featured: () => 0,
  "price-low": (a, b) => a.price - b.price,
  "price-high": (a, b) => b.price - a.price,
  rating: (a, b) => (b.rating?.average ?? 0) - (a.rating?.average ?? 0),
};

export function categoriesOf(products: readonly Product[]): Category[] {
  const byHandle = new Map(products.flatMap((product) => product.categories).map((one) => [one.handle, one]));
  return [...byHandle.values()].toSorted((a, b) => a.rank - b.rank);
}

/** The one search behind both the catalog page and `search_products`. */
export function search(
  all: readonly Product[],
  filters: Filters,
): Result<{ products: Product[]; category?: Category; sort?: Sort }> {
  const { query, maxPrice = Infinity, inStock } = filters;
  const sort = filters.sort ?? (ASKS_FOR_RATINGS.test(query ?? "") ? "rating" : undefined);
  const categories = categoriesOf(all);
  const [category] = filters.category ? named(filters.category, categories, ({ name }) => name) : [];
  if (filters.category && !category) {
    return fail(
      "invalid_input",
      `category must be one of: ${categories.map(({ name }) => name).join(", ")}.`,
    );
  }
  const products = (query ? matching(query, all) : all).filter(
    (product) =>
      (!category || product.categories.some(({ handle }) => handle === category.handle)) &&
      product.price <= maxPrice &&
      (!inStock || product.inStock),
  );
  return ok({ products: products.toSorted(COMPARE[sort ?? "featured"]), category, sort });
}
