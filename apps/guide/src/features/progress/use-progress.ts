import { useSyncExternalStore } from "react";
import type { SiteName } from "#features/sites/sites.ts";
import { isOnItsWay, type Stage } from "./stages.ts";

export interface Progress {
  /** Empty where no launcher serves the guide. */
  stages: Partial<Record<SiteName, Stage>>;
  /** This page has seen a site that was not ready yet. */
  hasWaited: boolean;
  /** The launcher went silent while a site was on its way. */
  isCutOff: boolean;
}

const POLL_MS = 1000;
const MISSES_BEFORE_CUT_OFF = 3;
const UNKNOWN: Progress = { stages: {}, hasWaited: false, isCutOff: false };

let progress = UNKNOWN;
let following: Promise<void> | undefined;
const listeners = new Set<() => void>();

async function fetchStages(): Promise<Progress["stages"] | undefined> {
  try {
    return await (await fetch("/progress.json", { cache: "no-store" })).json();
  } catch {
    return undefined;
  }
}

/** Asks once, and again for as long as a site is on its way. So it also picks up a start that is run again. */
async function follow(): Promise<void> {
  for (let misses = 0; ; await new Promise((resolve) => setTimeout(resolve, POLL_MS))) {
    const answer = await fetchStages();
    misses = answer ? 0 : misses + 1;
    const stages = answer ?? progress.stages;
    const isWaiting = Object.values(stages).some(isOnItsWay);
    progress = {
      stages,
      hasWaited: progress.hasWaited || isWaiting,
      isCutOff: misses >= MISSES_BEFORE_CUT_OFF,
    };
    for (const listener of listeners) listener();
    if (!isWaiting) return;
  }
}

function subscribe(listener: () => void): () => void {
  following ??= follow();
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function useProgress(): Progress {
  return useSyncExternalStore(
    subscribe,
    () => progress,
    () => UNKNOWN,
  );
}
