import { defineFormTool, described } from "@webmcp-reference/webmcp";
import * as z from "zod/mini";
import { pageField } from "#features/tickets/thread.ts";
import { oneOf } from "#lib/options.ts";
import { STATUSES, TEAMS } from "#lib/ticket.ts";

export const STATUS_FILTERS = { all: "Any status", ...STATUSES };
export const TEAM_FILTERS = { all: "Any team", ...TEAMS };

export const listTicketsTool = defineFormTool({
  name: "list_tickets",
  title: "List tickets",
  description:
    "Lists the desk's tickets, latest first, and filters the queue on the page. Use open_ticket to read one.",
  autosubmit: true,
  input: z.object({
    status: z.optional(described(oneOf(STATUS_FILTERS), "Omit it to keep the filter on the page.")),
    team: z.optional(described(oneOf(TEAM_FILTERS), "Omit it to keep the filter on the page.")),
    page: pageField,
  }),
});

export type QueueFilter = z.output<typeof listTicketsTool.input>;

/** The address holds the whole view, so links, reloads and Back all work. */
export function queueUrl({ status = "all", team = "all", page = 1 }: QueueFilter, ticket?: string): string {
  return `/staff?${new URLSearchParams({ status, team, page: String(page), ...(ticket && { ticket }) })}`;
}
