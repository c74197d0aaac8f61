import type { ReactNode } from "react";
import { SearchForm } from "#features/help/search-form.tsx";
import { BikePicture } from "#ui/bike-picture.tsx";
import { PageFrame } from "#ui/page-frame.tsx";

export default function NotFound(): ReactNode {
  return (
    <PageFrame title="No page at this address" tool={<SearchForm />} picture={<BikePicture />}>
      <p>The link may be old or mistyped. Search the help articles, or choose a page from the menu.</p>
    </PageFrame>
  );
}
