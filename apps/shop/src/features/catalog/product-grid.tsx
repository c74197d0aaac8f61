import type { ReactNode } from "react";
import { formatMoney } from "#lib/format.ts";
import type { Product } from "#lib/types.ts";
import { Link } from "#ui/link.tsx";
import { Picture } from "#ui/picture.tsx";
import { Stars } from "#ui/stars.tsx";

export function ProductGrid({
  products,
  action,
}: {
  products: Product[];
  action?: (product: Product) => ReactNode;
}): ReactNode {
  return (
    <ul className="grid grid-cols-2 gap-x-4 gap-y-9 @2xl:grid-cols-3 @5xl:grid-cols-4 @5xl:gap-x-6">
      {products.map((product) => (
        <li key={product.id} id={product.handle} className="relative">
          <Link href={`/products/${product.handle}`} className="group block">
            <Picture src={product.picture} />
            <h3 className="mt-3 text-lg leading-snug group-hover:underline">{product.title}</h3>
          </Link>
          <p className="text-sm text-muted">{product.subtitle}</p>
          <p className="mt-1.5 flex flex-wrap justify-between gap-x-2">
            <b className="font-semibold">{formatMoney(product.price)}</b>
            {product.rating && (
              <span className="text-sm text-muted">
                <Stars rating={product.rating.average} /> ({product.rating.count})
              </span>
            )}
          </p>
          {!product.inStock && <p className="badge absolute top-3 left-3 bg-ink text-cream">Sold out</p>}
          {action?.(product)}
        </li>
      ))}
    </ul>
  );
}
