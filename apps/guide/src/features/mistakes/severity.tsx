import type { Mistake } from "@webmcp-reference/audit/gallery";
import type { ReactNode } from "react";

const COLOURS = {
  error: "bg-red-100 text-red-900",
  warning: "bg-amber-100 text-amber-900",
  note: "bg-indigo/10 text-indigo",
};

export function Severity({ of }: { of: Mistake }): ReactNode {
  return (
    <span className={`shrink-0 rounded-full px-2.5 py-0.5 text-xs font-semibold ${COLOURS[of.severity]}`}>
      {of.severity}
    </span>
  );
}
