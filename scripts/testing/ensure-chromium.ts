import { join } from "node:path";
import { findChrome } from "@webmcp-reference/find-chrome";
import { execaSync } from "execa";
import { Problem, report } from "../launcher/progress.ts";
import { ROOT } from "../launcher/settings.ts";

/** The path of a Chromium, after installing one if there is none. */
export function ensureChromium(): string {
  try {
    return findOrInstall();
  } catch (error) {
    report(new Problem((error as Error).message));
    return process.exit(1);
  }
}

function findOrInstall(): string {
  try {
    return findChrome();
  } catch (error) {
    if (process.env.CHROME_PATH) throw error;
  }
  console.log("No Chrome or Chromium was found, so one is being installed.");
  const succeeds = (program: string, ...args: string[]): boolean =>
    !execaSync(program, args, { stdio: "inherit", env: { DEBIAN_FRONTEND: "noninteractive" }, reject: false })
      .failed;
  // Root is usually a container, which lacks the libraries that Playwright's own download needs.
  const fromDebian =
    process.getuid?.() === 0 &&
    succeeds("apt-get", "update", "-qq") &&
    succeeds("apt-get", "install", "-y", "-qq", "--no-install-recommends", "chromium");
  if (!fromDebian) {
    succeeds(
      process.execPath,
      join(ROOT, "node_modules/@playwright/test/cli.js"),
      "install",
      "--no-shell",
      "chromium",
    );
  }
  return findChrome();
}
