import type { Metadata } from "next";
import { notFound } from "next/navigation";
import { cache, type ReactNode } from "react";
import { catalogUrl } from "#features/catalog/catalog-url.ts";
import { ProductView } from "#features/catalog/product-view.tsx";
import { averageRating } from "#features/reviews/average.ts";
import { ReviewForm } from "#features/reviews/review-form.tsx";
import { ReviewList } from "#features/reviews/review-list.tsx";
import { plural } from "#lib/format.ts";
import { getProduct } from "#medusa/catalog.ts";
import { MAX_AGE } from "#medusa/recent.ts";
import { getOwnReview, getReviews } from "#medusa/reviews.ts";
import { readSession } from "#medusa/session.ts";
import { Link } from "#ui/link.tsx";
import { Unavailable } from "#ui/notices.tsx";
import { Stars } from "#ui/stars.tsx";

interface Props {
  params: Promise<{ handle: string }>;
}

const load = cache((handle: string) => getProduct(handle, MAX_AGE.justFetched));

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const found = await load((await params).handle);
  return found.ok ? { title: found.product.title, description: found.product.subtitle } : {};
}

export default async function ProductPage({ params }: Props): Promise<ReactNode> {
  const found = await load((await params).handle);
  if (!found.ok) return found.code === "not_found" ? notFound() : <Unavailable what="this product" />;
  const { product } = found;
  const session = await readSession();
  const [listed, own] = await Promise.all([
    getReviews(product.id, MAX_AGE.justFetched),
    getOwnReview(session, product.id),
  ]);
  const average = listed.ok && averageRating(listed.reviews);

  return (
    <>
      <ProductView product={product}>
        <div className="flex flex-col items-start gap-2">
          {product.categories.map(({ handle, name }) => (
            <Link key={handle} href={catalogUrl({ category: handle })} className="eyebrow hover:underline">
              {name}
            </Link>
          ))}
          <h1>{product.title}</h1>
          <p className="text-lg text-muted">{product.subtitle}</p>
          {listed.ok && average && (
            <a href="#reviews" className="text-sm hover:underline">
              <Stars rating={average} /> {plural(listed.reviews.length, "review")}
            </a>
          )}
        </div>
      </ProductView>
      <section id="reviews" className="mt-16 border-t border-line pt-8">
        <h2 className="text-3xl">Reviews</h2>
        <div className="with-summary">
          {listed.ok ? <ReviewList reviews={listed.reviews} /> : <Unavailable what="the reviews" />}
          <ReviewForm handle={product.handle} earlier={own.ok ? own.review : null} />
        </div>
      </section>
    </>
  );
}
