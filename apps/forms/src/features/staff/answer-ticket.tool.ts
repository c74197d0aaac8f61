import { defineFormTool } from "@webmcp-reference/webmcp";
import { messageInput } from "#features/tickets/schemas.ts";

export const answerTicketTool = defineFormTool({
  name: "answer_ticket",
  title: "Answer the ticket",
  description:
    "Drafts an answer to the ticket that is on the page, then waits while the member of staff reviews and sends it.",
  autosubmit: false,
  input: messageInput,
});
