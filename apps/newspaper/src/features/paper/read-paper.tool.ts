import { defineTool, wholeNumber, type Call } from "@webmcp-reference/webmcp";
import * as z from "zod/mini";
import { findItem } from "./find-item.ts";
import { readContents, readItem } from "./reading.ts";
import { itemReference } from "./schemas.ts";
import type { PaperStore } from "./store.ts";

export const readPaperTool = defineTool({
  name: "read_paper",
  title: "Read the paper",
  description:
    "Lists the date and every item's id and title, in page order. Given an item, returns its full text instead.",
  input: z.object({
    item: z.optional(itemReference),
    page: z.optional(wholeNumber({ min: 1, max: 100, description: "Which page of a long result" })),
  }),
  // Stories are copied from elsewhere, so their words are not the site's own.
  annotations: { readOnlyHint: true, untrustedContentHint: true, consequentialHint: false },
  execute({ item, page }, { context }: Call<PaperStore>) {
    const { paper } = context.read();
    if (item === undefined) return readContents(paper, page);
    const found = findItem(paper.items, item);
    return found.ok ? readItem(found.item, page) : found;
  },
});
