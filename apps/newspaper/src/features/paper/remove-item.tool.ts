import { defineTool, type Call } from "@webmcp-reference/webmcp";
import * as z from "zod/mini";
import { removeItem } from "./actions.ts";
import { itemReference } from "./schemas.ts";
import type { PaperStore } from "./store.ts";

export const removeItemTool = defineTool({
  name: "remove_item",
  title: "Remove an item",
  description: "Removes one headline, story or task. undo brings it back.",
  input: z.object({ item: itemReference }),
  annotations: { readOnlyHint: false, untrustedContentHint: true, consequentialHint: false },
  execute: ({ item }, { context }: Call<PaperStore>) => removeItem(context, item),
});
