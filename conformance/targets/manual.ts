import type { Column } from "../harness/column.ts";
import type { Identity } from "../harness/probe.ts";
import type { Launcher } from "../harness/tab.ts";
import { productOf } from "./products.ts";

const TEN_MINUTES = 600_000;

/** A person opens the URL, in any browser. After a crash they are asked again. */
export const manualLauncher: Launcher = {
  capabilities: [],
  startupMs: TEN_MINUTES,
  async open(url) {
    console.log(`\nOpen this in a new tab, allow its popups, and keep it in front:\n\n  ${url}\n`);
    console.log("Ctrl-C stops the run and keeps its results so far.");
    return { exited: Promise.withResolvers<never>().promise, close: () => Promise.resolve() };
  },
};

/** In this order, because Chromium's user agent also names Safari. */
const VERSION_IN_USER_AGENT = {
  firefox: /Firefox\/([\d.]+)/,
  chromium: /Chrome\/([\d.]+)/,
  safari: /Version\/([\d.]+)/,
};

/** Says which browser the person opened, so that its run can be held to that browser's expectations. */
export function identify({ userAgent, brands }: Identity): Pick<Column, "product" | "version"> {
  for (const product of ["edge", "chrome", "chromium"]) {
    const version = brands.find(({ brand }) => productOf(brand) === product)?.version;
    if (version) return { product, version };
  }
  for (const [product, pattern] of Object.entries(VERSION_IN_USER_AGENT)) {
    const version = pattern.exec(userAgent)?.[1];
    if (version) return { product, version };
  }
  return { product: "unknown", version: "" };
}
