import { defineFormTool, text } from "@webmcp-reference/webmcp";
import * as z from "zod/mini";

export const searchHelpTool = defineFormTool({
  name: "search_help",
  title: "Search the help articles",
  description:
    "Searches Larch & Spoke's help on orders, returns, bike care, the workshop and the warranty. Goes to a results page, which has the matches as JSON-LD. read_help_article gives the text of one.",
  autosubmit: true,
  input: z.object({
    query: text({ max: 120, description: "A few words or a question, in up to 120 characters." }),
  }),
});
