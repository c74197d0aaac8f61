"use client";

import { useTool } from "@webmcp-reference/webmcp";
import Link from "next/link";
import { usePathname, useRouter } from "next/navigation";
import { useEffect, type ReactNode } from "react";
import { readHelpArticleTool } from "#features/help/read-help-article.tool.ts";
import { openPageTool, PAGES, pathOf } from "#features/navigation/open-page.tool.ts";
import { valuesOf } from "#lib/options.ts";

export function SiteNav(): ReactNode {
  const router = useRouter();
  const section = `/${usePathname().split("/")[1]}`;
  useTool(openPageTool, { context: { go: (path) => router.push(path) } });
  useTool(readHelpArticleTool);

  // A page from the back/forward cache keeps its tools, but its ticket or its session may have moved on.
  useEffect(() => {
    const refreshIfRestored = (event: PageTransitionEvent): void => {
      if (event.persisted) router.refresh();
    };
    addEventListener("pageshow", refreshIfRestored);
    return () => removeEventListener("pageshow", refreshIfRestored);
  }, [router]);

  return (
    <nav aria-label="Main" className="flex flex-wrap sm:gap-1">
      {valuesOf(PAGES).map((page) => (
        <Link
          key={page}
          href={pathOf(page)}
          prefetch={false}
          aria-current={pathOf(page) === section && "page"}
          className="rounded-full px-2.5 py-2 text-base font-semibold hover:bg-white/10 aria-[current=page]:bg-white/15 sm:px-4"
        >
          {PAGES[page]}
        </Link>
      ))}
    </nav>
  );
}
