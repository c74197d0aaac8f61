import { readFile } from "node:fs/promises";
import { bundle } from "../harness/bundle.ts";
import { UsageError } from "../harness/errors.ts";
import type { Column } from "../harness/column.ts";
import type { Launcher } from "../harness/tab.ts";
import { chromium } from "./chromium.ts";
import type { Engine } from "./engine.ts";
import { firefox } from "./firefox.ts";
import { manualLauncher } from "./manual.ts";
import { webkit } from "./webkit.ts";

export interface Target {
  engine: Engine;
  /** The module that installs the runtime. Without one, the browser's own is turned on. */
  polyfill?: string;
}

export const SHIPPED_POLYFILL = "@webmcp-reference/forms-polyfill/auto";
const W3C_POLYFILL = "@w3c/webmcp-polyfill/auto";

export const TARGETS: Record<string, Target> = {
  chromium: { engine: chromium },
  firefox: { engine: firefox },
  "chromium-polyfill": { engine: chromium, polyfill: SHIPPED_POLYFILL },
  "firefox-polyfill": { engine: firefox, polyfill: SHIPPED_POLYFILL },
  "webkit-polyfill": { engine: webkit, polyfill: SHIPPED_POLYFILL },
  "chromium-w3c": { engine: chromium, polyfill: W3C_POLYFILL },
  "chromium-mcpb": { engine: chromium, polyfill: "@mcp-b/webmcp-polyfill/iife" },
};

export const MAIN_TARGETS = ["chromium", "chromium-polyfill"];

/** Stands in a column's `executable` when a person opens the browser. */
export const MANUAL = "manual";

export function targetNamed(name: string): Target {
  const target = Object.hasOwn(TARGETS, name) ? TARGETS[name] : undefined;
  if (!target)
    throw new UsageError(`There is no target "${name}". Targets: ${Object.keys(TARGETS).join(", ")}.`);
  return target;
}

export function launcherFor({ target, executable, browserArgs = [] }: Column): Launcher {
  if (executable === MANUAL) return manualLauncher;
  const { engine, polyfill } = targetNamed(target);
  return engine.launcher(executable, polyfill === undefined, browserArgs);
}

export async function runtimeFor({ target, polyfillFile }: Column): Promise<string | undefined> {
  if (polyfillFile) return readFile(polyfillFile, "utf8");
  const polyfill = TARGETS[target]?.polyfill;
  return polyfill && bundle(polyfill);
}
