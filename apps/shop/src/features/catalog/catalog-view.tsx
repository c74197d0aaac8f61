import type { ReactNode } from "react";
import { plural } from "#lib/format.ts";
import type { Category, Product } from "#lib/types.ts";
import { Link } from "#ui/link.tsx";
import { Blank, BrowseLink } from "#ui/notices.tsx";
import { catalogUrl } from "./catalog-url.ts";
import { FilterBar } from "./filter-bar.tsx";
import { ProductGrid } from "./product-grid.tsx";
import type { Filters } from "./schemas.ts";
import { PRODUCTS_PER_PAGE } from "./search.ts";

interface Props {
  filters: Filters;
  products: Product[];
  category?: Category;
  categories: Category[];
}

export function CatalogView({
  filters: { page: asked = 1, ...rest },
  products,
  category,
  categories,
}: Props): ReactNode {
  const filters = { ...rest, category: category?.handle };
  const pages = Math.ceil(products.length / PRODUCTS_PER_PAGE);
  const page = Math.min(asked, pages);
  return (
    <>
      <h1>
        {filters.query ? `Results for “${filters.query}”` : (category?.name ?? "Everything in the shop")}
      </h1>
      <FilterBar filters={filters} categories={categories} />
      {products.length === 0 ? (
        <Blank title="Nothing matches">
          <p className="text-muted">Try other words, or loosen a filter.</p>
          <BrowseLink />
        </Blank>
      ) : (
        <>
          <h2 className="mb-4 font-sans text-sm font-normal text-muted">
            {plural(products.length, "product")}
          </h2>
          <ProductGrid products={products.slice((page - 1) * PRODUCTS_PER_PAGE, page * PRODUCTS_PER_PAGE)} />
        </>
      )}
      {pages > 1 && (
        <nav aria-label="Pages" className="mt-12 flex flex-wrap justify-center gap-2">
          {Array.from({ length: pages }, (_, index) => index + 1).map((number) => (
            <Link
              key={number}
              href={catalogUrl({ ...filters, page: number })}
              aria-current={number === page}
              className="chip"
            >
              {number}
            </Link>
          ))}
        </nav>
      )}
    </>
  );
}
