"use client";

import { useHydrated } from "@webmcp-reference/webmcp";
import type { ReactNode } from "react";
import { CopyButton } from "#features/source/copy-button.tsx";

/** The registry is this guide, at whatever address it was reached. */
export function InstallCommand({ item }: { item: string }): ReactNode {
  const command = `npx shadcn@latest add ${useHydrated() ? location.origin : "http://localhost:4100"}/r/${item}.json`;
  return (
    <div className="dark flex items-center justify-between gap-4 rounded-xl py-3 pr-2 pl-4">
      <code data-installs={item} className="font-mono text-sm wrap-anywhere">
        {command}
      </code>
      <CopyButton text={command} what={`the command for ${item}`} />
    </div>
  );
}
