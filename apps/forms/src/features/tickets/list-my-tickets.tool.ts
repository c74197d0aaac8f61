import { defineTool } from "@webmcp-reference/webmcp";
import { listMyTickets } from "./actions.ts";
import { pageRequest } from "./thread.ts";

export const listMyTicketsTool = defineTool({
  name: "list_my_tickets",
  title: "List my tickets",
  description:
    "Lists the tickets that were sent or checked in this browser, the last used first. Give a reference to read_ticket to open one.",
  input: pageRequest,
  annotations: { readOnlyHint: true, untrustedContentHint: false, consequentialHint: false },
  execute: (_input, { raw }) => listMyTickets(raw),
});
