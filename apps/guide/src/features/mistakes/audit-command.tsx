"use client";

import { type ReactNode, useSyncExternalStore } from "react";
import { CopyButton } from "#features/source/copy-button.tsx";

const never = (): (() => void) => () => undefined;

/** The command for a page of this guide, at whatever address the guide is served. */
export function AuditCommand({ path, isProbed }: { path: string; isProbed: boolean }): ReactNode {
  const origin = useSyncExternalStore(
    never,
    () => location.origin,
    () => "http://localhost:4100",
  );
  const command = `npm run audit -- ${origin}${path}${isProbed ? " --probe --allow-writes" : ""}`;
  return (
    <div className="dark flex items-center justify-between gap-4 rounded-xl py-2 pr-2 pl-4">
      <code className="font-mono text-sm wrap-anywhere">{command}</code>
      <CopyButton text={command} what="the command" />
    </div>
  );
}
