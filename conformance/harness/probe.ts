import type { Doc } from "./doc.ts";
import type { Dialect } from "./page/protocol.ts";

/** How the runtime wants to be called. */
export function dialectOf(top: Doc): Promise<Dialect> {
  return top.run(async (page): Promise<Dialect> => {
    if (typeof page.context.executeTool !== "function")
      return "invokeTool" in page.context ? "by-name" : "draft";
    const accepts = async (...input: unknown[]): Promise<boolean> =>
      (await page.fate(async () => page.context.executeTool(await page.tool("probe"), ...input))) ===
      "resolved";
    await page.fate(page.register("probe"));
    if (await accepts({})) return (await accepts()) ? "draft" : "input-required";
    return (await accepts("{}")) ? "json-string" : "draft";
  });
}

export interface Identity {
  userAgent: string;
  /** Chromium's user agent has only the major version. These have the rest. */
  brands: { brand: string; version: string }[];
}

export function identityOf(top: Doc): Promise<Identity> {
  return top.run(async () => {
    const hints = await Reflect.get(navigator, "userAgentData")?.getHighEntropyValues(["fullVersionList"]);
    return { userAgent: navigator.userAgent, brands: hints?.fullVersionList ?? [] };
  });
}

/** Runs a polyfill in a document that has none, and gives the error that it throws, if any. */
export async function errorFromLoading(top: Doc, src: string): Promise<string | null> {
  return top.run(async (page, src) => {
    let thrown: string | null = null;
    addEventListener("error", ({ message, lineno }) => (thrown ??= `${message}, at line ${lineno}`));
    addEventListener("unhandledrejection", ({ reason }) => (thrown ??= `Unhandled rejection: ${reason}`));
    const script = document.createElement("script");
    await new Promise((onload) => document.head.append(Object.assign(script, { src, onload })));
    await page.tick();
    return thrown;
  }, src);
}
