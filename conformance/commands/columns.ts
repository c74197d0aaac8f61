import { statSync } from "node:fs";
import { UsageError } from "../harness/errors.ts";
import type { Column } from "../harness/column.ts";
import { MAIN_TARGETS, MANUAL, targetNamed, TARGETS } from "../targets/index.ts";
import { locate, targetForBrowser } from "../targets/locate.ts";
import { userPath } from "../harness/installation.ts";
import { listOf, type Options } from "./options.ts";

/** A bare name is looked up on PATH. */
export function browserPath(given: string): string {
  return /[\\/]/.test(given) ? userPath(given) : given;
}

function targetNames(options: Options): string[] {
  const named = listOf(options.target);
  if (named.includes("all")) return Object.keys(TARGETS);
  named.forEach(targetNamed);
  if (named.length > 0) return named;
  if (options.manual) return [MANUAL];
  if (options.browser)
    return [targetForBrowser(browserPath(options.browser), options.polyfill !== undefined)];
  return options.polyfill ? ["chromium-polyfill"] : MAIN_TARGETS;
}

export function columnsFor(options: Options): Column[] {
  const polyfillFile = options.polyfill === undefined ? undefined : userPath(options.polyfill);
  if (polyfillFile && !statSync(polyfillFile, { throwIfNoEntry: false })?.isFile()) {
    throw new UsageError(`--polyfill needs a script file, and ${polyfillFile} is not one.`);
  }
  const names = targetNames(options);
  if (options.label !== undefined && (names.length > 1 || !/^\w[\w.-]*$/.test(options.label))) {
    throw new UsageError("--label names one target's results, with letters, digits, dots and hyphens.");
  }
  if (options.expectations && names.length > 1) {
    throw new UsageError("--expectations is about one runtime. Name it with --target or --polyfill.");
  }
  if (options.manual && (options.browser || options["browser-arg"] || options.https || names.length > 1)) {
    throw new UsageError(
      "--manual tests the one browser that you open, so it takes no --browser, --browser-arg or --https, and one target at most.",
    );
  }
  return names.map((target) => {
    const column: Column = options.manual
      ? { label: MANUAL, target, executable: MANUAL, product: "unknown", version: "" }
      : locate(target, options.browser && browserPath(options.browser));
    return {
      ...column,
      polyfillFile,
      browserArgs: options["browser-arg"],
      label: options.label ?? column.label,
    };
  });
}
