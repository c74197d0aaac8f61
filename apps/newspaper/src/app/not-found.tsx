import type { ReactNode } from "react";

export default function NotFound(): ReactNode {
  return (
    <main className="sheet text-center">
      <h1 className="font-display text-4xl font-black">No Such Page</h1>
      <p className="mt-4">This paper has a front page and nothing else.</p>
      <a href="./" className="button mt-6 inline-block">
        Go to the front page
      </a>
    </main>
  );
}
