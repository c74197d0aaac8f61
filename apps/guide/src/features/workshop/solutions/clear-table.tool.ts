import { defineTool, ok, type Call } from "@webmcp-reference/webmcp";
import * as z from "zod/mini";
import type { Table } from "#features/workshop/table.ts";

export const clearTableTool = defineTool({
  name: "clear_table",
  description: "Removes every dish. The person is asked first.",
  input: z.object({}),
  annotations: { readOnlyHint: false, untrustedContentHint: false, consequentialHint: true },
  async execute(_input, { context, confirm }: Call<Table>) {
    const rows = context.dishes.map(({ name, serves }) => ({ label: name, value: `for ${serves}` }));
    const approval = await confirm({ title: "Clear the table?", rows, approveLabel: "Clear it" });
    if (!approval.ok) return approval;
    context.remove(context.dishes);
    return ok({ removed: rows.length });
  },
});
