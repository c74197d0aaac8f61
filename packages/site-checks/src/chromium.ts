import type { LaunchOptions } from "@playwright/test";
import { findChrome } from "@webmcp-reference/find-chrome";
import { argsFor, type Runtime } from "@webmcp-reference/testing";

/** The address bar's popups cost two renderers a window. This list replaces Playwright's, hence the rest. */
const UNWANTED_FEATURES = [
  "WebUIOmniboxPopup",
  "WebUIOmniboxAimPopup",
  "AimEnabled",
  "DestroyProfileOnBrowserClose",
  "MediaRouter",
  "NetworkTimeServiceQuerying",
  "OptimizationHints",
  "PaintHolding",
  "PreconnectToSearch",
];

export function launchOptions(runtime: Runtime): LaunchOptions {
  return {
    executablePath: findChrome(),
    ignoreDefaultArgs: ["--disable-back-forward-cache"],
    args: argsFor(runtime, [
      `--disable-features=${UNWANTED_FEATURES.join(",")}`,
      "--disable-gpu",
      // As on a stage without wifi: only this machine's names resolve.
      "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE *.localhost, EXCLUDE 127.0.0.1",
    ]),
  };
}
