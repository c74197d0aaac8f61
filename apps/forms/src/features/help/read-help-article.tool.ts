import { defineTool } from "@webmcp-reference/webmcp";
import { readHelpArticle } from "./actions.ts";
import { articleRequest } from "./schemas.ts";

export const readHelpArticleTool = defineTool({
  name: "read_help_article",
  title: "Read a help article",
  description:
    "Gives the whole text of the best matching help article, such as the returns policy or what the warranty covers, and the titles of others that match. Its readerTip, if any, was written by a customer. The page stays as it is.",
  input: articleRequest,
  annotations: { readOnlyHint: true, untrustedContentHint: true, consequentialHint: false },
  execute: (_input, { raw }) => readHelpArticle(raw),
});
