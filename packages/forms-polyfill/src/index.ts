import { hostWithoutForms } from "./host.ts";
import { offerToPlainHost } from "./plain-host.ts";
import { watchForms } from "./registry.ts";
import { extendForms } from "./submission.ts";
import { isW3cPolyfill, offerToW3cPolyfill } from "./w3c-host.ts";

/**
 * Makes every `<form toolname tooldescription>` of this document a tool, now and as the page changes.
 * Does nothing on a server, without `document.modelContext`, where that has forms already, or a second time.
 */
export function installFormTools(): void {
  const host = hostWithoutForms();
  if (!host) return;
  extendForms();
  watchForms(isW3cPolyfill(host) ? offerToW3cPolyfill(host) : offerToPlainHost(host));
}
