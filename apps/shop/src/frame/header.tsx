import type { ReactNode } from "react";
import { AccountLinks } from "#features/account/account-links.tsx";
import { CartPeek } from "#features/cart/cart-peek.tsx";
import { SearchBox } from "#features/catalog/search-box.tsx";
import { Icon } from "#ui/icon.tsx";
import { Link } from "#ui/link.tsx";

export function Header(): ReactNode {
  return (
    <>
      <aside aria-label="About this shop" className="bg-pine px-4 py-2 text-center text-sm text-cream">
        A demo shop: no money moves and nothing ships. Try the code <b className="text-gold">WELCOME10</b>.
      </aside>
      <header className="sticky top-0 z-10 border-b border-line bg-cream">
        <div className="page relative flex flex-wrap items-center gap-y-2 @3xl:gap-x-6 py-3">
          <Link
            href="/"
            className="flex items-center gap-1.5 font-display text-xl font-semibold text-pine @3xl:text-2xl"
          >
            <Icon name="larch" className="size-7 fill-forest stroke-none" />
            Larch &amp; Spoke
          </Link>
          <div className="order-last flex grow basis-full items-center gap-4 @3xl:order-none @3xl:basis-0">
            <Link href="/products" className="font-medium whitespace-nowrap hover:underline">
              Shop all
            </Link>
            <SearchBox />
          </div>
          <nav aria-label="Account and cart" className="ml-auto flex items-center @xl:gap-1">
            <AccountLinks />
            <CartPeek />
          </nav>
        </div>
      </header>
    </>
  );
}
