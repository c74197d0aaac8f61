import { defineTool, ok, type Call } from "@webmcp-reference/webmcp";
import * as z from "zod/mini";
import type { Table } from "#features/workshop/table.ts";

// Exercise 2: this throws everyone's dishes away without asking. See docs/workshop.md.
export const clearTableTool = defineTool({
  name: "clear_table",
  description: "Removes every dish.",
  input: z.object({}),
  annotations: { readOnlyHint: false, untrustedContentHint: false, consequentialHint: false },
  execute(_input, { context }: Call<Table>) {
    context.remove(context.dishes);
    return ok({});
  },
});
