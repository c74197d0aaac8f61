import type { ReactNode } from "react";

/** Relative, as the paper may be hosted in any folder. Next's `<Link>` would assume the root. */
const FRONT_PAGE = "./";

export default function NotFound(): ReactNode {
  return (
    <main className="sheet text-center">
      <h1 className="font-display text-4xl font-black">No Such Page</h1>
      <p className="mt-4">This paper has a front page and nothing else.</p>
      <a href={FRONT_PAGE} className="button mt-6 inline-block">
        Go to the front page
      </a>
    </main>
  );
}
