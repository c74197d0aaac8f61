import { existsSync } from "node:fs";
import { Launcher } from "chrome-launcher";
import { chromium } from "playwright-core";

export { sandboxAdvice } from "./sandbox.ts";

/** CHROME_PATH, else an installed Chrome or Chromium, else the one that Playwright downloads. */
export function findChrome(): string {
  const given = process.env.CHROME_PATH;
  if (given && !existsSync(given)) {
    throw new Error(`CHROME_PATH is ${given}, and there is no such file. Correct it, or unset it.`);
  }
  const found = given || installedChrome() || chromium.executablePath();
  if (existsSync(found)) return found;
  throw new Error(
    "No Chrome or Chromium was found. Install one (npx playwright install chromium), or set CHROME_PATH to its program.",
  );
}

function installedChrome(): string | undefined {
  try {
    return Launcher.getFirstInstallation();
  } catch {
    // On Linux, chrome-launcher throws where on other systems it finds nothing.
    return undefined;
  }
}
