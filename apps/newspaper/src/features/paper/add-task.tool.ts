import { defineTool, type Call } from "@webmcp-reference/webmcp";
import { addTask } from "./actions.ts";
import { taskInput } from "./schemas.ts";
import type { PaperStore } from "./store.ts";

export const addTaskTool = defineTool({
  name: "add_task",
  title: "Add a task",
  description: "Adds a to-do to the agenda on the reader's front page, which is in time order.",
  input: taskInput,
  annotations: { readOnlyHint: false, untrustedContentHint: false, consequentialHint: false },
  execute: (input, { context }: Call<PaperStore>) => addTask(context, input),
});
