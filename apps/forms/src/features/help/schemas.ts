import { text } from "@webmcp-reference/webmcp";
import * as z from "zod/mini";

export const articleRequest = z.object({
  article: text({ max: 200, description: "The article's title or address, or the person's question." }),
});
