export interface InspectorOptions {
  /** The URL of a journey file. Without it the panel has no Journeys tab. */
  journeys?: string;
  /** Puts the site in the state that a journey assumes. It runs before each one that has `setUp`, and may throw. */
  setUp?: () => Promise<unknown>;
  /** A page with one anchor for each tool. A tool links to `<sources>#<name>`. */
  sources?: string;
  /** The same, for tools that come from frames of other origins. */
  frameSources?: string;
  /** With `false` the panel uses no storage, and so starts afresh on each page load. */
  remember?: boolean;
  /** Any text that changes when a person signs out. What was kept under another value is discarded. */
  visit?: string;
  /** A sentence on how to allow a model's address, shown when the page's Content-Security-Policy blocks it. */
  policyHint?: string;
}

/** In sessionStorage while the panel is open. The number changes with the shape of what is kept. */
export const STORAGE_KEY = "webmcp-inspector:1";

export function storageFor({ remember = true }: InspectorOptions): Storage | undefined {
  try {
    return remember ? sessionStorage : undefined;
  } catch {
    // A browser that blocks cookies throws here. The panel then works as with `remember: false`.
    return undefined;
  }
}
