/** wpt.fyi's name for each browser, and the name that people know. The first that matches wins. */
const PRODUCTS: [product: string, name: string, pattern: RegExp][] = [
  ["edge", "Edge", /\bedge\b/i],
  ["chromium", "Chromium", /chromium/i],
  ["chrome", "Chrome", /chrome/i],
  ["firefox", "Firefox", /firefox/i],
  ["webkitgtk", "WebKitGTK", /webkitgtk/i],
  ["safari", "Safari", /safari/i],
];

/** From what a browser calls itself, such as "Mozilla Firefox". An unknown one keeps its name. */
export function productOf(name: string): string {
  return PRODUCTS.find(([, , pattern]) => pattern.test(name))?.[0] ?? name;
}

export function browserName({
  product,
  browser_version,
}: {
  product: string;
  browser_version: string;
}): string {
  return `${PRODUCTS.find(([known]) => known === product)?.[1] ?? product} ${browser_version}`.trim();
}

export type EngineName = "chromium" | "firefox" | "webkit";

export function engineOf(product: string): EngineName {
  if (["chromium", "chrome", "edge"].includes(product)) return "chromium";
  return product === "firefox" ? "firefox" : "webkit";
}

/** How a person turns the browser's own API on. */
export const TURNING_ON = {
  chromium:
    "start the browser with --enable-features=WebMCP, or turn on chrome://flags/#enable-webmcp-testing",
  firefox: "set dom.modelcontext.enabled and dom.modelcontext.testing.enabled in about:config",
  webkit: "use a polyfill, since this browser is not known to have the API",
};
