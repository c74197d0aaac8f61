"use client";

import type { ReactNode } from "react";
import type { SiteName } from "#features/sites/sites.ts";
import { STAGE_LABELS } from "./stages.ts";
import { useProgress } from "./use-progress.ts";

/** Lies over a site's picture, and says why its link would not answer. */
export function StageBadge({ site }: { site: SiteName }): ReactNode {
  const { stages, isCutOff } = useProgress();
  const stage = stages[site] ?? "ready";
  if (stage === "ready") return null;
  return (
    <p className="absolute top-4 left-4 rounded-full bg-night px-4 py-1.5 text-sm font-semibold text-white shadow-lg ring-1 ring-white/40">
      {STAGE_LABELS[isCutOff ? "off" : stage]}
    </p>
  );
}
