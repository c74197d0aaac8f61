import type { Launcher } from "../harness/tab.ts";
import type { Run } from "../report/wptreport.ts";

const TEN_MINUTES = 600_000;

/** A person opens the URL, in any browser. After a crash they are asked again. */
export const manualLauncher: Launcher = {
  capabilities: [],
  startupMs: TEN_MINUTES,
  async open(url) {
    console.log(`\nOpen this in a new tab, allow its popups, and keep it in front:\n\n  ${url}\n`);
    return { exited: Promise.withResolvers<never>().promise, close: () => Promise.resolve() };
  },
};

/** In this order, because Chromium's user agent also names Safari. */
const VERSION_IN_USER_AGENT = {
  Firefox: /Firefox\/([\d.]+)/,
  Chromium: /Chrome\/([\d.]+)/,
  Safari: /Version\/([\d.]+)/,
};

/** Says which browser the person opened, so that its run can be held to that browser's expectations. */
export function identify(userAgent = ""): Pick<Run["run_info"], "product" | "browser_version"> {
  for (const [name, pattern] of Object.entries(VERSION_IN_USER_AGENT)) {
    const version = pattern.exec(userAgent)?.[1];
    if (version) return { product: `${name} by hand`, browser_version: version };
  }
  return { product: "Opened by hand", browser_version: "" };
}
