import type { ReactNode } from "react";
import { Link } from "#ui/link.tsx";

export function Footer(): ReactNode {
  const { BOOKING_URL, FORMS_URL } = process.env;
  return (
    <footer className="mt-20 bg-pine text-cream">
      <div className="page flex flex-wrap justify-between gap-8 py-12">
        <div className="max-w-md">
          <p className="font-display text-2xl">Larch &amp; Spoke</p>
          <p className="mt-2 text-cream/80">
            A bicycle shop and workshop in Portland, Oregon. The shop, its products and its reviewers are
            invented, to show how a storefront offers WebMCP tools to your agent.
          </p>
        </div>
        <nav aria-label="Help" className="flex flex-col gap-2 *:underline">
          <Link href="/returns">Shipping and returns</Link>
          {BOOKING_URL && <a href={BOOKING_URL}>Book the workshop</a>}
          {FORMS_URL && <a href={FORMS_URL}>Support desk</a>}
        </nav>
      </div>
    </footer>
  );
}
