import { defineTool, wholeNumber, type Call } from "@webmcp-reference/webmcp";
import * as z from "zod/mini";
import { moveItem } from "./actions.ts";
import { MAX_ITEMS } from "./paper.ts";
import { itemReference } from "./schemas.ts";
import type { PaperStore } from "./store.ts";

export const moveItemTool = defineTool({
  name: "move_item",
  title: "Move an item",
  description:
    "Moves a story or headline among those of its kind. To swap the top two, move the second to 1.",
  input: z.object({
    item: itemReference,
    position: wholeNumber({ min: 1, max: MAX_ITEMS, description: "Its new place. 1 is the top" }),
  }),
  annotations: { readOnlyHint: false, untrustedContentHint: true, consequentialHint: false },
  execute: ({ item, position }, { context }: Call<PaperStore>) => moveItem(context, item, position),
});
