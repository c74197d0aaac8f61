import type { Metadata } from "next";
import { connection } from "next/server";
import type { ReactNode } from "react";
import { WishlistView } from "#features/wishlist/wishlist-view.tsx";
import { getCatalog } from "#medusa/catalog.ts";
import { MAX_AGE } from "#medusa/recent.ts";
import { Unavailable } from "#ui/notices.tsx";

export const metadata: Metadata = { title: "Your wishlist" };

export default async function WishlistPage(): Promise<ReactNode> {
  await connection();
  const catalog = await getCatalog(MAX_AGE.listing);
  return (
    <>
      <h1>Your wishlist</h1>
      {catalog.ok ? <WishlistView catalog={catalog.products} /> : <Unavailable what="your wishlist" />}
    </>
  );
}
