// Which expectations a run is held to.
import { globSync } from "node:fs";
import path from "node:path";
import { SUITE_DIR } from "../harness/load-rules.ts";
import { MANUAL, TARGETS } from "../targets/index.ts";
import type { Run } from "./wptreport.ts";

type RunInfo = Run["run_info"];

export const EXPECTATIONS_DIR = path.join(SUITE_DIR, "expectations");

const majorOf = (version: string): number => Number.parseInt(version) || 0;

/** Whether --polyfill stood in for the target's own runtime. */
export const hasOwnPolyfill = ({ polyfill, target }: RunInfo): boolean =>
  polyfill !== TARGETS[target]?.polyfill;

function engineOf({ product }: RunInfo): string {
  return /^(chromium|firefox)/i.exec(product)?.[0].toLowerCase() ?? "webkit";
}

/** Where this very runtime is recorded. One opened by hand, or someone's polyfill, never rewrites a target's file. */
export function expectationsFile(info: RunInfo): string {
  const parts = [
    info.rerun.includes("--manual") && `${MANUAL}-${engineOf(info)}`,
    info.target !== MANUAL && info.target,
    hasOwnPolyfill(info) && info.polyfill,
  ];
  const folder = parts.flatMap((part) => (part ? part.replace(/^\.|[^\w.-]/g, "_") : [])).join("+");
  return path.join(EXPECTATIONS_DIR, folder, `${majorOf(info.browser_version)}.json`);
}

/** Of two that are as near, the older. */
export function nearestVersion(recorded: number[], version: number): number | undefined {
  return recorded.toSorted((a, b) => Math.abs(a - version) - Math.abs(b - version) || a - b)[0];
}

/** The nearest recorded version of this runtime or, if it has none, of the target that it is most like. */
export function baselineFile(info: RunInfo): string | undefined {
  const target = info.target === MANUAL ? engineOf(info) + (info.polyfill ? "-polyfill" : "") : info.target;
  for (const folder of [path.dirname(expectationsFile(info)), path.join(EXPECTATIONS_DIR, target)]) {
    const recorded = globSync("+([0-9]).json", { cwd: folder }).map(majorOf);
    const nearest = nearestVersion(recorded, majorOf(info.browser_version));
    if (nearest !== undefined) return path.join(folder, `${nearest}.json`);
  }
  return undefined;
}
