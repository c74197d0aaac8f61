import { forReader } from "@webmcp-reference/site-kit/for-reader";
import type { Result } from "@webmcp-reference/webmcp";
import Link from "next/link";
import type { ReactNode } from "react";
import { toJsonLd, type SearchPage } from "./search.ts";

export function SearchResults({ results }: { results: Result<SearchPage> }): ReactNode {
  return (
    <section aria-label="Search results" className="card mb-10 grid gap-5">
      <script type="application/ld+json" dangerouslySetInnerHTML={{ __html: toJsonLd(results) }} />
      {results.ok ? (
        <Matches {...results} />
      ) : (
        <p className="note border-rust bg-rust-soft">{forReader(results, { query: "A search" })}</p>
      )}
    </section>
  );
}

function Matches({ numberOfItems, itemListElement, next }: SearchPage): ReactNode {
  return (
    <>
      <h2>{numberOfItems === 1 ? "1 article" : `${numberOfItems || "No"} articles`} found</h2>
      {itemListElement.map(({ name, abstract, url }) => (
        <p key={url}>
          <Link href={url} prefetch={false} className="link block text-lg">
            {name}
          </Link>
          {abstract}
        </p>
      ))}
      {numberOfItems === 0 && <p>Try other words, or browse the articles below.</p>}
      {next && (
        <Link href={next} prefetch={false} className="button-quiet justify-self-start">
          More results
        </Link>
      )}
    </>
  );
}
