import Link from "next/link";
import type { ReactNode } from "react";

const PAGES = {
  Sites: "/#sites",
  Patterns: "/#patterns",
  Mistakes: "/mistakes/",
  Clients: "/clients/",
  Conformance: "/#conformance",
  "Use it": "/start/",
  Workshop: "/workshop/",
};

export function Header(): ReactNode {
  return (
    <header className="dark">
      <div className="column flex flex-wrap items-center justify-between gap-x-8 gap-y-2 py-4">
        <Link href="/" className="font-display text-xl font-bold">
          WebMCP <span className="text-lime">reference</span>
        </Link>
        <nav aria-label="Guide" className="flex flex-wrap gap-x-4 text-sm font-medium text-haze sm:gap-x-7">
          {Object.entries(PAGES).map(([label, href]) => (
            <Link key={href} href={href} prefetch={false} className="py-1.5 hover:text-white">
              {label}
            </Link>
          ))}
        </nav>
      </div>
    </header>
  );
}

export function Footer(): ReactNode {
  return (
    <footer className="border-t border-line">
      <p className="column py-6 text-sm text-muted">
        MIT licensed. Larch &amp; Spoke, its customers and all the news are invented, and no money moves.
      </p>
    </footer>
  );
}
