import { existsSync } from "node:fs";
import { findChrome, sandboxAdvice } from "@webmcp-reference/find-chrome";
import { type Browser, chromium } from "playwright-core";
import { AuditError, firstLine } from "../errors.ts";
import type { Settings } from "../options.ts";
import { polyfillSource } from "./polyfill.ts";

/** The first release with `document.modelContext` that the suite has recorded. */
const FIRST_NATIVE_VERSION = 150;

/** The address bar's popups and the spare cost three renderers a tab. This list replaces Playwright's own. */
const UNWANTED_FEATURES =
  "WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess,AimEnabled,HttpsUpgrades,MediaRouter,OptimizationHints,PaintHolding";

export interface Host {
  browser: Browser;
  /** Set where a polyfill supplies the API. */
  polyfill?: string;
  settings: Settings;
}

async function start({ browser: path, browserArgs, polyfill }: Settings): Promise<Browser> {
  let executablePath = path;
  try {
    executablePath ??= findChrome();
    if (!existsSync(executablePath)) throw new Error(`There is no file ${executablePath}.`);
    return await chromium.launch({
      executablePath,
      args: [
        polyfill ? "--disable-blink-features=WebMCP" : "--enable-features=WebMCP",
        `--disable-features=${UNWANTED_FEATURES}`,
        "--disable-gpu",
        ...browserArgs,
      ],
      // It opens other people's pages. Playwright turns the sandbox off unless asked, and Chromium refuses it to root.
      chromiumSandbox: process.getuid?.() !== 0,
    });
  } catch (error) {
    const advice = sandboxAdvice(String(error), executablePath ?? "");
    throw new AuditError(advice ?? `The browser did not start. ${firstLine(error)}`);
  }
}

export async function launch(settings: Settings): Promise<Host> {
  const { polyfill } = settings;
  const source = typeof polyfill === "string" ? await polyfillSource(polyfill) : undefined;
  const browser = await start(settings);
  const needsPolyfill = polyfill || Number.parseInt(browser.version()) < FIRST_NATIVE_VERSION;
  return { browser, settings, polyfill: needsPolyfill ? (source ?? (await polyfillSource())) : undefined };
}
