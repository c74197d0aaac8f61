/** What a site goes through as the launcher starts it, in order. */
export const STEPS = ["installing", "building", "starting", "ready"] as const;

/** "off" is a site that was not asked for. */
export type Stage = (typeof STEPS)[number] | "off";

export const isOnItsWay = (stage: Stage | undefined): boolean =>
  stage !== undefined && stage !== "ready" && stage !== "off";

export const STAGE_LABELS: Record<Stage, string> = {
  installing: "Installing…",
  building: "Building…",
  starting: "Starting…",
  ready: "Ready",
  off: "Not started",
};
