import { existsSync } from "node:fs";
import { findChrome, sandboxAdvice } from "@webmcp-reference/find-chrome";
import { type Page, chromium } from "playwright-core";
import { firstLine } from "./log.ts";

export interface BrowserOptions {
  headless?: boolean;
  /** False leaves WebMCP to the site's polyfill. */
  native?: boolean;
  /** A folder for cookies and storage. By default a temporary one, never the person's own profile. */
  profile?: string;
  executable?: string;
  args?: string[];
}

/** Starts a browser and gives its one blank tab. Close it with `page.context().close()`. */
export async function openBrowser(options: BrowserOptions = {}): Promise<Page> {
  const { headless = false, native = true, profile = "", args = [] } = options;
  const executablePath = options.executable || findChrome();
  if (!existsSync(executablePath)) {
    throw new Error(`There is no browser at ${executablePath}. Install Chrome, or name one with --browser.`);
  }
  if (!headless && process.platform === "linux" && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY) {
    throw new Error(
      "There is no display for the browser's window. Pass DISPLAY to the bridge, or add --headless.",
    );
  }
  const launching = chromium.launchPersistentContext(profile, {
    executablePath,
    headless,
    viewport: null,
    // Playwright turns the sandbox off unless asked, and Chromium refuses it to root.
    chromiumSandbox: process.getuid?.() !== 0,
    args: [native ? "--enable-features=WebMCP" : "--disable-blink-features=WebMCP", ...args],
  });
  const context = await launching.catch((error: unknown) => {
    const cause =
      sandboxAdvice(String(error), executablePath) ?? `Is its profile in use? (${firstLine(error)})`;
    throw new Error(`Could not start ${executablePath}. ${cause}`);
  });
  // With no listener, Playwright dismisses window.confirm() before the person can see it.
  if (!headless) context.on("dialog", () => undefined);
  return context.pages()[0] ?? context.newPage();
}
