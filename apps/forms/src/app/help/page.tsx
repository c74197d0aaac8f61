import type { Metadata } from "next";
import type { ReactNode } from "react";
import { SECTIONS } from "#features/help/library.ts";
import { SearchForm } from "#features/help/search-form.tsx";
import { SearchResults } from "#features/help/search-results.tsx";
import { searchPage } from "#features/help/search.ts";
import { SectionList } from "#features/help/section-list.tsx";
import { PageFrame, type SearchParams } from "#ui/page-frame.tsx";

export const metadata: Metadata = { title: "Help articles" };

export default async function HelpPage({
  searchParams,
}: {
  searchParams: Promise<SearchParams>;
}): Promise<ReactNode> {
  const { query, page } = await searchParams;
  return (
    <PageFrame title="Help articles" tool={<SearchForm query={query?.toString()} />}>
      {query !== undefined && <SearchResults results={searchPage({ query, page })} />}
      <div className="shelves">
        {SECTIONS.map((section) => (
          <SectionList key={section.id} section={section} />
        ))}
      </div>
    </PageFrame>
  );
}
