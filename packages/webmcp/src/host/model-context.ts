/** A tool as an agent sees it. */
export interface Advertised {
  name: string;
  title?: string;
  description: string;
  inputSchema: object;
  outputSchema?: object;
  annotations: object;
}

/** Chromium 150 passes no `options`. */
export type Execute = (input: unknown, options?: { signal?: AbortSignal }) => Promise<unknown>;

/** An extension's host may have `registerTool` and nothing else, so the rest is optional. */
export interface ModelContext extends Partial<EventTarget> {
  registerTool(
    tool: Advertised & { execute: Execute },
    options: { signal: AbortSignal; exposedTo?: readonly string[] },
  ): Promise<void> | void;
  waitForToolsUntil?(settled: Promise<unknown>): void;
}

/** What the page has said of itself. `polyfill.ts` writes it. */
export const page: { polyfill?: Promise<unknown>; isSwitchedOff?: boolean } = {};

type WithApi = { modelContext?: ModelContext };

/** Early builds have the API on `navigator` alone. */
export function modelContext(): ModelContext | undefined {
  if (page.isSwitchedOff || !globalThis.document) return undefined;
  return (document as WithApi).modelContext ?? (navigator as WithApi).modelContext;
}

export const sleep = (milliseconds?: number): Promise<void> =>
  new Promise((resolve) => setTimeout(resolve, milliseconds));

/** Waits for the API, which an extension may add at any time. No event announces that, so it keeps looking. */
export async function whenModelContext(signal: AbortSignal): Promise<ModelContext | undefined> {
  await page.polyfill;
  for (let looks = 0; globalThis.document && !page.isSwitchedOff && !signal.aborted; looks++) {
    const found = modelContext();
    if (found) return found;
    if (looks === 20) explainInDevelopment();
    await sleep(looks < 20 ? 100 : 1000);
  }
  return undefined;
}

declare const process: { env: { NODE_ENV?: string } };
let hasExplained = false;

function explain(): void {
  if (hasExplained) return;
  hasExplained = true;
  console.warn(
    "This page has no WebMCP, so its tools are waiting. Serve it from HTTPS or localhost, and add a polyfill: " +
      'render <Polyfill />, or call polyfillWhenMissing(() => import("@w3c/webmcp-polyfill/auto")).',
  );
}

function explainInDevelopment(): void {
  try {
    if (process.env.NODE_ENV !== "production") explain();
  } catch {
    // No bundler has replaced `process`, so this is no production build.
    explain();
  }
}
