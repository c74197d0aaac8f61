import Image from "next/image";
import { connection } from "next/server";
import type { ReactNode } from "react";
import { Showcase } from "#features/catalog/showcase.tsx";
import { getCatalog } from "#medusa/catalog.ts";
import { MAX_AGE } from "#medusa/recent.ts";
import { Link } from "#ui/link.tsx";
import { Unavailable } from "#ui/notices.tsx";

export default async function HomePage(): Promise<ReactNode> {
  await connection();
  const catalog = await getCatalog(MAX_AGE.listing);
  return (
    <>
      <section className="grid items-center gap-8 @3xl:grid-cols-2 @5xl:gap-14">
        <div className="flex flex-col items-start gap-5">
          <p className="eyebrow">Portland, Oregon</p>
          <h1 className="text-5xl leading-none @5xl:text-7xl">Good bikes for wet roads.</h1>
          <p className="max-w-md text-lg text-muted">
            Everything here has been through a Northwest winter with one of our mechanics. Browse by hand, or
            send your agent: it asks you before it orders.
          </p>
          <div className="flex flex-wrap gap-3">
            <Link href="/products?category=bikes" className="button">
              Shop bikes
            </Link>
            <Link href="/products" className="button-quiet">
              See everything
            </Link>
          </div>
        </div>
        <Image
          src="/pictures/hero.svg"
          alt="A gravel bike on a forest road below a snowy peak"
          width={800}
          height={640}
          loading="eager"
          className="rounded-3xl"
        />
      </section>
      {catalog.ok ? <Showcase products={catalog.products} /> : <Unavailable what="the products" />}
    </>
  );
}
