import { useTool } from "@webmcp-reference/webmcp";
import { addHeadlineTool } from "./add-headline.tool.ts";
import { addStoryTool } from "./add-story.tool.ts";
import { addTaskTool } from "./add-task.tool.ts";
import { clearPaperTool } from "./clear-paper.tool.ts";
import { editItemTool } from "./edit-item.tool.ts";
import { moveItemTool } from "./move-item.tool.ts";
import { readPaperTool } from "./read-paper.tool.ts";
import { removeItemTool } from "./remove-item.tool.ts";
import { setDateTool } from "./set-date.tool.ts";
import type { PaperStore } from "./store.ts";
import { undoTool } from "./undo.tool.ts";

/** A component of its own, so that a call which changes nothing renders nothing else. */
export function PaperTools({ store }: { store: PaperStore }): null {
  useTool(setDateTool, { context: store });
  useTool(addHeadlineTool, { context: store });
  useTool(addStoryTool, { context: store });
  useTool(addTaskTool, { context: store });
  useTool(readPaperTool, { context: store });
  useTool(editItemTool, { context: store });
  useTool(moveItemTool, { context: store });
  useTool(removeItemTool, { context: store });
  useTool(undoTool, { context: store });
  useTool(clearPaperTool, { context: store });
  return null;
}
