import { existsSync } from "node:fs";
import type { LaunchOptions } from "@playwright/test";
import { findChrome } from "@webmcp-reference/find-chrome";
import { argsFor, type Runtime } from "@webmcp-reference/testing";

const UNWANTED_FEATURES = [
  // The address bar's popups cost two renderers a window, and a spare renderer is lost with each context.
  "WebUIOmniboxPopup",
  "WebUIOmniboxAimPopup",
  "SpareRendererForSitePerProcess",
  // This list replaces Playwright's, hence the rest.
  "AimEnabled",
  "DestroyProfileOnBrowserClose",
  "MediaRouter",
  "NetworkTimeServiceQuerying",
  "OptimizationHints",
  "PaintHolding",
  "PreconnectToSearch",
];

/** These save a headless browser work that no page can see. */
export const SPARING_ARGS: string[] = [`--disable-features=${UNWANTED_FEATURES.join(",")}`, "--disable-gpu"];

export function launchOptions(runtime: Runtime): LaunchOptions {
  return {
    executablePath: findChrome(),
    ignoreDefaultArgs: ["--disable-back-forward-cache"],
    args: argsFor(runtime, [
      ...SPARING_ARGS,
      // As on a stage without wifi: only this machine's names resolve.
      "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE *.localhost, EXCLUDE 127.0.0.1",
    ]),
  };
}

/**
 * The same engine with no window around it, where Debian's chromium-headless-shell is installed. A page costs
 * about half as much. It asks for no icon, so it suits only tests whose pages also run in the whole browser.
 */
export function lightLaunchOptions(runtime: Runtime): LaunchOptions {
  const whole = launchOptions(runtime);
  const shell = `${whole.executablePath}-headless-shell`;
  if (!existsSync(shell)) return whole;
  return { ...whole, executablePath: shell, args: [...(whole.args ?? []), "--enable-bfcache"] };
}
