import { defineTool, ok, text, wholeNumber, type Call } from "@webmcp-reference/webmcp";
import * as z from "zod/mini";
import type { Table } from "#features/workshop/table.ts";

export const addDishTool = defineTool({
  name: "add_dish",
  description: "Adds a dish to the potluck table.",
  input: z.object({
    name: text({ max: 60, description: "What the dish is called" }),
    serves: wholeNumber({ min: 1, max: 20, description: "How many people it feeds" }),
  }),
  annotations: { readOnlyHint: false, untrustedContentHint: false, consequentialHint: false },
  execute(dish, { context }: Call<Table>) {
    context.add(dish);
    return ok({ dish });
  },
});
