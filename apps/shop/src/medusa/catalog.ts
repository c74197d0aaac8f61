import { fail, ok, type Result } from "@webmcp-reference/webmcp";
import * as z from "zod/mini";
import type { Line, Product, VariantsByHandle } from "#lib/types.ts";
import { request } from "./client.ts";
import { listAll } from "./list-all.ts";
import { MedusaProduct, PRODUCT_FIELDS, toProducts } from "./product-shape.ts";
import { recent } from "./recent.ts";

const ProductPage = z.object({ products: z.array(MedusaProduct), count: z.number() });
const Ratings = z.object({
  ratings: z.array(z.object({ product_id: z.string(), average: z.number(), count: z.number() })),
});

async function listProducts(filter: { handle?: string | string[] }): Promise<Result<{ items: Product[] }>> {
  const listed = await listAll(async (range) => {
    const query = { ...filter, ...range, order: "id", fields: PRODUCT_FIELDS };
    const page = await request("/store/products", { reply: ProductPage, query });
    return page.ok ? ok({ data: { items: page.data.products, count: page.data.count } }) : page;
  });
  return listed.ok ? ok({ items: listed.items.flatMap(toProducts) }) : listed;
}

/** Every product. Medusa's Store API cannot filter or sort by price or stock, so the storefront does. */
export function getCatalog(maxAge: number): Promise<Result<{ products: Product[] }>> {
  return recent.catalog("all", maxAge, async () => {
    const [listed, rated] = await Promise.all([
      listProducts({}),
      request("/store/reviews", { reply: Ratings }),
    ]);
    if (!listed.ok) return listed;
    if (!rated.ok) return rated;
    const ratings = new Map(rated.data.ratings.map(({ product_id, ...rating }) => [product_id, rating]));
    const products = listed.items.map((product) => ({ ...product, rating: ratings.get(product.id) }));
    return ok({ products: products.toSorted((a, b) => a.rank - b.rank) });
  });
}

export function getProduct(handle: string, maxAge: number): Promise<Result<{ product: Product }>> {
  return recent.product(handle, maxAge, async () => {
    const listed = await listProducts({ handle });
    if (!listed.ok) return listed;
    const [product] = listed.items;
    return product
      ? ok({ product })
      : fail("not_found", "That product is no longer sold. Search for another.");
  });
}

/** The variants of these lines' products, with the stock as it is now. One that is no longer sold has none. */
export async function getVariantsOf(lines: Line[]): Promise<Result<{ byHandle: VariantsByHandle }>> {
  const handles = [...new Set(lines.map((line) => line.handle))];
  const listed = handles.length > 0 ? await listProducts({ handle: handles }) : ok({ items: [] });
  if (!listed.ok) return listed;
  const entries = handles.map((handle) => [
    handle,
    listed.items.find((one) => one.handle === handle)?.variants ?? [],
  ]);
  return ok({ byHandle: Object.fromEntries(entries) });
}
