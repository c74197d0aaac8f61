import { defineTool, type Call } from "@webmcp-reference/webmcp";
import { setDate } from "./actions.ts";
import { dateInput } from "./schemas.ts";
import type { PaperStore } from "./store.ts";

export const setDateTool = defineTool({
  name: "set_date",
  title: "Set the date",
  description: "Sets the date under the masthead. Until then the paper shows today's.",
  input: dateInput,
  annotations: { readOnlyHint: false, untrustedContentHint: false, consequentialHint: false },
  execute: (input, { context }: Call<PaperStore>) => setDate(context, input),
});
