"use client";

import Link from "next/link";
import { usePathname } from "next/navigation";
import type { ReactNode } from "react";

const LAB = "/cross-origin";
const PAGES = { "/": "Book", "/bookings": "My bookings", [LAB]: "Cross-origin lab" };

/**
 * The lab is entered and left by a full page load. It needs headers of its own, which a client-side
 * navigation would not fetch, and its frame must not be removed from a live page (see widget-frame.tsx).
 */
function SiteLink(props: { href: string; className: string; children: ReactNode }): ReactNode {
  const pathname = usePathname();
  const Anchor = pathname === LAB || props.href === LAB ? "a" : Link;
  return <Anchor {...props} aria-current={pathname === props.href ? "page" : undefined} />;
}

export function SiteNav(): ReactNode {
  return (
    <div className="column flex flex-wrap items-center justify-between gap-x-8">
      <SiteLink href="/" className="display py-2 text-xl">
        Larch &amp; Spoke <span className="text-orange">Workshop</span>
      </SiteLink>
      <nav aria-label="Main" className="flex gap-6 text-sm font-semibold">
        {Object.entries(PAGES).map(([href, label]) => (
          <SiteLink
            key={href}
            href={href}
            className="border-b-4 border-transparent py-2.5 hover:border-mist aria-[current=page]:border-orange"
          >
            {label}
          </SiteLink>
        ))}
      </nav>
    </div>
  );
}
