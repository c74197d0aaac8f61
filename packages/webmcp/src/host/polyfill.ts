import { modelContext, page, type ModelContext } from "./model-context";

/** Downloads a polyfill only where the API is missing. Tools wait for it before they register. */
export function polyfillWhenMissing(load: () => Promise<unknown>): void {
  if (!globalThis.isSecureContext || page.isSwitchedOff || modelContext()) return;
  page.polyfill ??= load().catch((cause: unknown) => console.error("The polyfill did not load.", cause));
}

/** For a page sent with `Permissions-Policy: tools=()`, where the API exists but refuses everything. */
export function switchOff(): void {
  page.isSwitchedOff = true;
}

/** The API once any polyfill has loaded, or undefined where the page has none. */
export async function modelContextReady(): Promise<ModelContext | undefined> {
  await page.polyfill;
  return modelContext();
}
