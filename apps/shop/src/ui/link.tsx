"use client";

import NextLink, { useLinkStatus } from "next/link";
import type { ComponentProps, ReactNode } from "react";

function Progress(): ReactNode {
  return useLinkStatus().pending && <span className="progress" />;
}

/**
 * Shows progress in place of a `loading.tsx`, whose skeleton would count as the new page and let a tool
 * return before its content is there. It does not prefetch, as every page is rendered per request.
 */
export function Link({ children, ...props }: ComponentProps<typeof NextLink>): ReactNode {
  return (
    <NextLink prefetch={false} {...props}>
      {children}
      <Progress />
    </NextLink>
  );
}
