import { forReader, type Labels } from "@webmcp-reference/site-kit/for-reader";
import type { Failure } from "@webmcp-reference/webmcp";
import { TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";

/** What the pages call the tools' arguments. */
const LABELS: Labels = {
  when: "“When, in your words”",
  start: "Your slot",
  staff: "Mechanic",
  name: "Your name",
};

export function Problem({ failure }: { failure: Failure | undefined }): ReactNode {
  if (!failure) return null;
  return (
    <p
      role="alert"
      className="flex gap-2 border-l-4 border-rust bg-tint p-3 text-sm font-medium wrap-anywhere text-ink"
    >
      <TriangleAlert className="size-5 shrink-0 text-rust" />
      <span>{forReader(failure, LABELS)}</span>
    </p>
  );
}
