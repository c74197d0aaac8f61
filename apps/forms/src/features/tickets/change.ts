import "server-only";
import { fail, ok, type Result } from "@webmcp-reference/webmcp";
import { refresh } from "next/cache";
import { addMessage, type TicketRow } from "#db/tickets.ts";
import type { Viewer } from "#db/viewer.ts";
import { summarize, type Author, type TicketSummary } from "#lib/ticket.ts";

/** The same words whether or not the ticket exists, so that a guess learns nothing. */
export const noSuchTicket = fail(
  "not_found",
  "No ticket with that reference is available here. Check the reference and look it up again.",
);

export function showChange(ticket: TicketRow | undefined): Result<TicketSummary> {
  if (!ticket) return noSuchTicket;
  refresh();
  return ok(summarize(ticket));
}

export async function postMessage(
  viewer: Viewer,
  reference: string,
  author: Author,
  body: string,
): Promise<Result<TicketSummary>> {
  const ticket = await addMessage(viewer, reference, author, body);
  if (ticket?.status !== "closed") return showChange(ticket);
  return fail(
    "conflict",
    "This ticket has been closed, so the message was not sent. Look it up again: its sender can reopen it.",
  );
}
