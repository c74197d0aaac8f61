import { parseInput } from "@webmcp-reference/webmcp";
import type { Metadata } from "next";
import type { ReactNode } from "react";
import { CatalogView } from "#features/catalog/catalog-view.tsx";
import { searchInput } from "#features/catalog/schemas.ts";
import { categoriesOf, search } from "#features/catalog/search.ts";
import { getCatalog } from "#medusa/catalog.ts";
import { MAX_AGE } from "#medusa/recent.ts";
import { BadFilter, Unavailable } from "#ui/notices.tsx";

export const metadata: Metadata = { title: "Shop" };

export default async function ProductsPage(props: {
  searchParams: Promise<Record<string, unknown>>;
}): Promise<ReactNode> {
  // Picked by name, because a shared link may carry other parameters too.
  const { query, category, maxPrice, inStock, sort, page } = await props.searchParams;
  const parsed = parseInput(searchInput, { query, category, maxPrice, inStock, sort, page });
  if (!parsed.ok) return <BadFilter failure={parsed} reset="/products" />;

  const catalog = await getCatalog(MAX_AGE.listing);
  if (!catalog.ok) return <Unavailable what="the products" />;
  const found = search(catalog.products, parsed.input);
  if (!found.ok) return <BadFilter failure={found} reset="/products" />;
  return (
    <CatalogView
      {...found}
      filters={{ ...parsed.input, sort: found.sort }}
      categories={categoriesOf(catalog.products)}
    />
  );
}
