import { defineTool, type Call } from "@webmcp-reference/webmcp";
import * as z from "zod/mini";
import { undo } from "./actions.ts";
import type { PaperStore } from "./store.ts";

export const undoTool = defineTool({
  name: "undo",
  title: "Undo",
  description: "Takes back the latest change to the paper, whether you or the reader made it.",
  input: z.object({}),
  annotations: { readOnlyHint: false, untrustedContentHint: false, consequentialHint: false },
  execute: (_input, { context }: Call<PaperStore>) => undo(context),
});
