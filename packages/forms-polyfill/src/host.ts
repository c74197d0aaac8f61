import type { WebMCP } from "@w3c/webmcp-polyfill";

/** An agent's own host may have `registerTool` and nothing else. */
export interface Host extends Partial<EventTarget> {
  registerTool(tool: WebMCP.ModelContextTool, options: { signal: AbortSignal }): unknown;
  unregisterTool?(name: string): unknown;
  getTools?(): Promise<{ name: string }[]>;
}

type WithApi = { modelContext?: Host };

export const isBuiltIn = (member: unknown): boolean => String(member).includes("[native code]");

/** The page's API, unless there is none or its forms are looked after already. */
export function hostWithoutForms(): Host | undefined {
  if (!globalThis.document) return undefined;
  const host = (document as WithApi).modelContext ?? (navigator as WithApi).modelContext;
  const marker: { get?: unknown } | undefined = Object.getOwnPropertyDescriptor(
    SubmitEvent.prototype,
    "agentInvoked",
  );
  if (!host || !marker) return host;
  // A marker that a script made is a forms polyfill's. The browser's own says nothing of a host put in the browser's place.
  const isBrowsers = isBuiltIn(host.constructor) && host.constructor.name === "ModelContext";
  return isBuiltIn(marker.get) && !isBrowsers ? host : undefined;
}
