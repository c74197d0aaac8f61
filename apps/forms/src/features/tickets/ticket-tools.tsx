"use client";

import { useTool } from "@webmcp-reference/webmcp";
import { useRouter } from "next/navigation";
import { listMyTicketsTool } from "./list-my-tickets.tool.ts";
import { readTicketTool } from "./read-ticket.tool.ts";
import { useShowTicket } from "./use-show-ticket.ts";

export function TicketTools({ reference, hasTickets }: { reference?: string; hasTickets: boolean }): null {
  const router = useRouter();
  const showTicket = useShowTicket();
  function open(ticket: { reference: string }): void {
    showTicket(ticket);
    router.refresh();
  }
  useTool(listMyTicketsTool, { enabled: hasTickets });
  useTool(readTicketTool, { enabled: hasTickets, context: { shown: reference, open } });
  return null;
}
