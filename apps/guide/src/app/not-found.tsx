import Link from "next/link";
import type { ReactNode } from "react";
import { PageHead } from "#ui/section.tsx";

export default function NotFound(): ReactNode {
  return (
    <PageHead eyebrow="404" title="There is no such page">
      <Link href="/" className="link">
        Back to the sites and patterns
      </Link>
    </PageHead>
  );
}
