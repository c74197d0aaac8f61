import { TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";

export function Problem({ children }: { children: string | undefined }): ReactNode {
  if (!children) return null;
  return (
    <p
      role="alert"
      className="flex gap-2 border-l-4 border-rust bg-tint p-3 text-sm font-medium wrap-anywhere text-ink"
    >
      <TriangleAlert className="size-5 shrink-0 text-rust" />
      <span className="first-letter:uppercase">{children}</span>
    </p>
  );
}
