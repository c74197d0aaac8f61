"use server";

import { defineAction, ok, paginate, type Result } from "@webmcp-reference/webmcp";
import type { Product } from "#lib/types.ts";
import { getCatalog, getProduct } from "#medusa/catalog.ts";
import { MAX_AGE } from "#medusa/recent.ts";
import { catalogUrl } from "./catalog-url.ts";
import { resolveProduct } from "./resolve.ts";
import { productInput, searchInput } from "./schemas.ts";
import { nearMatches } from "./search-index.ts";
import { PRODUCTS_PER_PAGE, search } from "./search.ts";

interface Found {
  products: (Pick<Product, "handle" | "title" | "price" | "inStock"> & {
    rating?: number;
    reviews: number;
  })[];
  count: number;
  page: number;
  pages: number;
  nearMatches?: string[];
}

export const searchProducts = defineAction(
  searchInput,
  async (input): Promise<Result<{ found: Found; url: string }>> => {
    const { page, ...filters } = input;

    const catalog = await getCatalog(MAX_AGE.listing);
    if (!catalog.ok) return catalog;
    const result = search(catalog.products, filters);
    if (!result.ok) return result;

    const all = result.products.map(({ handle, title, price, inStock, rating }) => ({
      handle,
      title,
      price,
      inStock,
      rating: rating && Number(rating.average.toFixed(1)),
      reviews: rating?.count ?? 0,
    }));
    const paged = paginate(all, page);
    if (!paged.ok) return paged;
    const found: Found = { products: paged.items, count: all.length, page: paged.page, pages: paged.pages };
    if (all.length === 0 && filters.query) found.nearMatches = nearMatches(filters.query, catalog.products);

    // The page holds more products than a result does, so it scrolls to where this result starts.
    const [first] = paged.page > 1 ? paged.items : [];
    const shownPage = first && Math.floor(all.indexOf(first) / PRODUCTS_PER_PAGE) + 1;
    const url = catalogUrl({ ...filters, category: result.category?.handle, page: shownPage });
    return ok({ found, url: first ? `${url}#${first.handle}` : url });
  },
);

export const lookUpProduct = defineAction(
  productInput,
  async (input): Promise<Result<{ product: Product }>> => {
    const resolved = await resolveProduct(input.product);
    return resolved.ok ? getProduct(resolved.product.handle, MAX_AGE.fresh) : resolved;
  },
);
