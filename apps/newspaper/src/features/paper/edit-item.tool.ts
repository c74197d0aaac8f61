import { defineTool, type Call } from "@webmcp-reference/webmcp";
import { editItem } from "./actions.ts";
import { editInput } from "./schemas.ts";
import type { PaperStore } from "./store.ts";

export const editItemTool = defineTool({
  name: "edit_item",
  title: "Edit an item",
  description: "Changes a headline, story or task. Fields that are left out stay as they are.",
  input: editInput,
  annotations: { readOnlyHint: false, untrustedContentHint: true, consequentialHint: false },
  execute: (input, { context }: Call<PaperStore>) => editItem(context, input),
});
