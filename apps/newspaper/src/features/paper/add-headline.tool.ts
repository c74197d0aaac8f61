import { defineTool, type Call } from "@webmcp-reference/webmcp";
import { addHeadline } from "./actions.ts";
import { headlineInput } from "./schemas.ts";
import type { PaperStore } from "./store.ts";

export const addHeadlineTool = defineTool({
  name: "add_headline",
  title: "Add a headline",
  description: "Adds a short news item to the reader's front page. Use add_story for a full article.",
  input: headlineInput,
  annotations: { readOnlyHint: false, untrustedContentHint: false, consequentialHint: false },
  execute: (input, { context }: Call<PaperStore>) => addHeadline(context, input),
});
