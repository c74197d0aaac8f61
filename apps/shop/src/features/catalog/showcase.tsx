import type { ReactNode } from "react";
import type { Product } from "#lib/types.ts";
import { Link } from "#ui/link.tsx";
import { Picture } from "#ui/picture.tsx";
import { catalogUrl } from "./catalog-url.ts";
import { ProductGrid } from "./product-grid.tsx";
import { categoriesOf } from "./search.ts";

const FAVORITES_SHOWN = 8;

export function Showcase({ products }: { products: Product[] }): ReactNode {
  const favorites = products
    .filter(({ inStock }) => inStock)
    .toSorted((a, b) => (b.rating?.count ?? 0) - (a.rating?.count ?? 0))
    .slice(0, FAVORITES_SHOWN);
  return (
    <>
      <h2 className="mt-16 mb-6 text-3xl">Find your way in</h2>
      <ul className="grid grid-cols-3 gap-4 @xl:grid-cols-5 @4xl:grid-cols-9">
        {categoriesOf(products).map(({ handle, name }) => (
          <li key={handle}>
            <Link href={catalogUrl({ category: handle })} className="group block text-center font-medium">
              <Picture
                src={products.find((one) => one.categories[0]?.handle === handle)?.picture ?? null}
                className="mb-2 rounded-full! p-2"
              />
              {name}
            </Link>
          </li>
        ))}
      </ul>
      <h2 className="mt-16 mb-6 text-3xl">What riders talk about</h2>
      <ProductGrid products={favorites} />
    </>
  );
}
