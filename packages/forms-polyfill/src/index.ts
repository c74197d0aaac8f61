import type { WebMCP } from "@w3c/webmcp-polyfill";
import { relayOutcomes } from "./outcome.ts";
import { watchForms } from "./registry.ts";
import { extendForms } from "./submission.ts";

/**
 * Makes every `<form toolname tooldescription>` of this document a tool, now and as the page changes.
 * Does nothing on a server, without `document.modelContext`, where forms are native, or a second time.
 */
export function installFormTools(): void {
  const context: WebMCP.ModelContext | undefined = globalThis.document?.modelContext;
  if (!context || "agentInvoked" in SubmitEvent.prototype) return;
  extendForms();
  relayOutcomes(context, watchForms(context));
}
