import { defineTool, type Call } from "@webmcp-reference/webmcp";
import { addStory } from "./actions.ts";
import { storyInput } from "./schemas.ts";
import type { PaperStore } from "./store.ts";

export const addStoryTool = defineTool({
  name: "add_story",
  title: "Add a story",
  description: "Adds a full article to the reader's front page. The first story leads the page.",
  input: storyInput,
  annotations: { readOnlyHint: false, untrustedContentHint: false, consequentialHint: false },
  execute: (input, { context }: Call<PaperStore>) => addStory(context, input),
});
