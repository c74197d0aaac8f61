import { findChrome, sandboxAdvice } from "@webmcp-reference/find-chrome";
import { chromium } from "playwright-core";
import { fine, warning, type Finding } from "./finding.ts";

const FLAG = "--enable-features=WebMCP";
/** The API needs a secure context. Playwright answers for this address, so nothing is sent. */
const PAGE = "http://doctor.localhost/";
const STARTUP_MS = 20_000;

export interface Sighting {
  version: string;
  hasApi: boolean;
}

async function look(executablePath: string, args: string[]): Promise<Sighting> {
  // Sandboxed, as the audit, the bridge and the suite start it. Chromium refuses that to root.
  const chromiumSandbox = process.getuid?.() !== 0;
  const browser = await chromium.launch({ executablePath, args, chromiumSandbox, timeout: STARTUP_MS });
  try {
    const page = await browser.newPage();
    await page.route("**", (route) => route.fulfill({ contentType: "text/html", body: "" }));
    await page.goto(PAGE);
    return { version: browser.version(), hasApi: await page.evaluate<boolean>("!!document.modelContext") };
  } finally {
    await browser.close();
  }
}

export function howToInstallChrome(platform: NodeJS.Platform): string {
  if (platform === "darwin") return "brew install --cask google-chrome";
  return platform === "win32" ? "winget install Google.Chrome" : "your distribution's chromium package";
}

export function judgeSupport(plain: Sighting, flagged: Sighting, platform: NodeJS.Platform): Finding {
  if (plain.hasApi) return fine("WebMCP", "This browser has document.modelContext, with no flag.");
  if (flagged.hasApi) {
    return fine(
      "WebMCP",
      `This browser has document.modelContext when started with ${FLAG}, as the tools here start it.`,
      "For your own window, turn on chrome://flags/#enable-webmcp-testing. Until then the sites use a polyfill.",
    );
  }
  return warning(
    "WebMCP",
    `This browser has no document.modelContext, even with ${FLAG}. The sites will use a polyfill.`,
    `For the native API, which npm test needs, get a current Chrome: https://www.google.com/chrome or ${howToInstallChrome(platform)}`,
  );
}

/** Nothing here stops `npm start`, since the sites work in any current browser. */
export async function checkBrowser(platform: NodeJS.Platform): Promise<Finding[]> {
  const unchecked = warning(
    "WebMCP",
    "Not checked, for want of a browser. The sites work in any, through a polyfill.",
  );
  let executable: string;
  try {
    executable = findChrome();
  } catch (error) {
    const lines = [(error as Error).message];
    if (!process.env.CHROME_PATH) lines.push(`For everyday use: ${howToInstallChrome(platform)}`);
    return [warning("Browser", ...lines), unchecked];
  }
  try {
    const flagged = await look(executable, [FLAG]);
    const plain = await look(executable, []);
    return [fine("Browser", `${flagged.version}, at ${executable}`), judgeSupport(plain, flagged, platform)];
  } catch (error) {
    const { message } = error as Error;
    const advice =
      sandboxAdvice(message, executable) ??
      `${message.split("\n")[0]}\nSet CHROME_PATH to a Chrome or Chromium that starts.`;
    const found = `${executable} did not start, and the audit, the bridge and the tests need it.`;
    return [warning("Browser", found, advice), unchecked];
  }
}
