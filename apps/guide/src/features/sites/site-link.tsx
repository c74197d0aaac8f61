"use client";

import { useHydrated } from "@webmcp-reference/webmcp";
import type { ComponentProps, ReactNode } from "react";
import { isOnItsWay } from "#features/progress/stages.ts";
import { useProgress } from "#features/progress/use-progress.ts";
import { SITES, type SiteName } from "./sites.ts";

const DEFAULT_GUIDE = "http://localhost:4100";

/** The sites listen beside the guide, so their links follow whatever host and port it was reached on. */
export function SiteLink({
  site,
  path = "/",
  children,
  ...rest
}: { site: SiteName; path?: string } & ComponentProps<"a">): ReactNode {
  const guide = useHydrated() && location.port ? location.origin : DEFAULT_GUIDE;
  const url = new URL(path, guide);
  url.port = String(Number(url.port) + (SITES.find(({ name }) => name === site)?.portOffset ?? 0));
  // A link to a site that is on its way would end on the browser's error page.
  const isEarly = isOnItsWay(useProgress().stages[site]);
  return (
    <a
      {...rest}
      href={isEarly ? undefined : url.href}
      title={isEarly ? "This site is still starting" : rest.title}
    >
      {children}
    </a>
  );
}
