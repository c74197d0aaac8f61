import Link from "next/link";
import type { ReactNode } from "react";
import { PATTERNS } from "./patterns.ts";

export function PatternIndex(): ReactNode {
  return (
    <div className="grid gap-6 sm:grid-cols-2 lg:grid-cols-3">
      {[...Map.groupBy(PATTERNS, ({ group }) => group)].map(([group, patterns]) => (
        <section key={group} className="card overflow-hidden">
          <h3 className="dark px-5 py-3 text-lg">{group}</h3>
          <ul className="divide-y divide-line">
            {patterns.map(({ slug, title }) => (
              <li key={slug}>
                <Link
                  href={`/patterns/${slug}/`}
                  prefetch={false}
                  className="block px-5 py-3.5 font-medium -outline-offset-2 hover:bg-lime/30"
                >
                  {title}
                </Link>
              </li>
            ))}
          </ul>
        </section>
      ))}
    </div>
  );
}
