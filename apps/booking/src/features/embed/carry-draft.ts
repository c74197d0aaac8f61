import { readDraft, writeDraft } from "@webmcp-reference/site-kit/drafts";
import { stored } from "#lib/stored.ts";
import { hostOrigin } from "./host-page.ts";

interface Carried {
  owner: string;
  fields: [string, FormDataEntryValue[]][];
}

const carried = stored<Carried>("sessionStorage", "widget-draft", { owner: "", fields: [] });

/**
 * A host can remove the frame without the browser asking first, so the draft waits in the tab's storage. It comes
 * back only under the same host and `visit`. Gives a function that stops this.
 */
export function carryDraft(name: string, visit: string | undefined): () => void {
  const owner = `${hostOrigin()} ${visit}`;
  const last = carried.read();
  if (last.owner === owner) writeDraft(name, new Map(last.fields));
  const store = (): void => carried.write({ owner, fields: [...(readDraft(name) ?? [])] });
  addEventListener("pagehide", store);
  return () => removeEventListener("pagehide", store);
}
