import { defineFormTool, described, text } from "@webmcp-reference/webmcp";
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
    "Searches or lists the desk's tickets, latest first, and filters the queue on the page. Use open_ticket to read one and see who sent it.",
  autosubmit: true,
  input: z.object({
    query: z.optional(
      text({
        max: 80,
        description:
          "A name, email, reference, order number or words from a message. Omit it to keep the search on the page; empty clears it.",
      }),
    ),
    status: z.optional(described(oneOf(STATUS_FILTERS), "Omit it to keep the filter on the page.")),
    team: z.optional(described(oneOf(TEAM_FILTERS), "Omit it to keep the filter on the page.")),
    page: pageField,
  }),
});

export type QueueFilter = z.output<typeof listTicketsTool.input>;

/** The address holds the whole view, so links, reloads and Back all work. */
export function queueUrl(
  { query, status = "all", team = "all", page = 1 }: QueueFilter,
  ticket?: string,
): string {
  return `/staff?${new URLSearchParams({ ...(query && { query }), status, team, page: String(page), ...(ticket && { ticket }) })}`;
}
