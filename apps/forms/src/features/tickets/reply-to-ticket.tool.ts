import { defineFormTool } from "@webmcp-reference/webmcp";
import { messageInput } from "./schemas.ts";

export const replyToTicketTool = defineFormTool({
  name: "reply_to_ticket",
  title: "Reply to the ticket",
  description:
    "Writes a reply on the ticket that is on the page, then waits while the person reviews and sends it.",
  autosubmit: false,
  input: messageInput,
});
