// Which expectations a run is held to.
import { globSync } from "node:fs";
import path from "node:path";
import { OWN_EXPECTATIONS, SUITE_EXPECTATIONS } from "../harness/installation.ts";
import { MANUAL, TARGETS } from "../targets/index.ts";
import { engineOf } from "../targets/products.ts";
import { type Cause, readCauses } from "./expectations.ts";
import type { Run } from "./wptreport.ts";

type RunInfo = Pick<Run["run_info"], "product" | "browser_version" | "target" | "polyfill" | "rerun">;

const majorOf = (version: string): number => Number.parseInt(version) || 0;

/** Whether --polyfill stood in for the target's own runtime. */
export const hasOwnPolyfill = ({ polyfill, target }: RunInfo): boolean =>
  polyfill !== TARGETS[target]?.polyfill;

/** Where this very runtime is recorded. One opened by hand, or someone's polyfill, never rewrites a target's file. */
export function expectationsFile(info: RunInfo, root: string = OWN_EXPECTATIONS): string {
  const parts = [
    info.rerun.includes("--manual") && `${MANUAL}-${engineOf(info.product)}`,
    info.target !== MANUAL && info.target,
    hasOwnPolyfill(info) && info.polyfill,
  ];
  const folder = parts.flatMap((part) => (part ? part.replace(/^\.|[^\w.-]/g, "_") : [])).join("+");
  return path.join(root, folder, `${majorOf(info.browser_version)}.json`);
}

/** Of two that are as near, the older. */
export function nearestVersion(recorded: number[], version: number): number | undefined {
  return recorded.toSorted((a, b) => Math.abs(a - version) - Math.abs(b - version) || a - b)[0];
}

/** The nearest recorded version of this runtime or, if it has none, of the target that it is most like. */
export function baselineFile(info: RunInfo): string | undefined {
  const target =
    info.target === MANUAL ? engineOf(info.product) + (info.polyfill ? "-polyfill" : "") : info.target;
  const folders = [OWN_EXPECTATIONS, SUITE_EXPECTATIONS].map((root) =>
    path.dirname(expectationsFile(info, root)),
  );
  for (const folder of [...folders, path.join(SUITE_EXPECTATIONS, target)]) {
    const recorded = globSync("+([0-9]).json", { cwd: folder }).map(majorOf);
    const nearest = nearestVersion(recorded, majorOf(info.browser_version));
    if (nearest !== undefined) return path.join(folder, `${nearest}.json`);
  }
  return undefined;
}

export interface Baseline {
  file: string | undefined;
  /** Whether the file is about this very runtime and version. */
  isExact: boolean;
  causes: Cause[];
}

/** `given` is the file from --expectations, which is the whole truth about its runtime. */
export function baselineOf(info: RunInfo, given?: string): Baseline {
  const file = given ?? baselineFile(info);
  const exact = [given, expectationsFile(info), expectationsFile(info, SUITE_EXPECTATIONS)];
  return {
    file,
    isExact: file !== undefined && exact.includes(file),
    causes: (file && readCauses(file)) || [],
  };
}
