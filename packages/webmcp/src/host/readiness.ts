import { modelContext } from "./model-context";

/** Asks the browser's own agent to hold off until more tools have come. Browsers up to Chromium 159 ignore it. */
export function waitForToolsUntil(settled: Promise<unknown>): void {
  try {
    modelContext()?.waitForToolsUntil?.(settled);
  } catch {
    // It throws in a document that may have no tools, where there is nothing to wait for.
  }
}
