import { defineTool, type Call } from "@webmcp-reference/webmcp";
import * as z from "zod/mini";
import { clearPaper } from "./actions.ts";
import type { PaperStore } from "./store.ts";

export const clearPaperTool = defineTool({
  name: "clear_paper",
  title: "Clear the paper",
  description:
    "Removes every item and the date. The reader is asked first, and the call waits for the answer.",
  input: z.object({}),
  annotations: { readOnlyHint: false, untrustedContentHint: false, consequentialHint: true },
  execute: (_input, { context, confirm }: Call<PaperStore>) => clearPaper(context, confirm),
});
