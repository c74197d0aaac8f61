import "server-only";
import { fail, ok, type Result } from "@webmcp-reference/webmcp";
import { refresh } from "next/cache";
import { addMessage, type NewMessage } from "#db/tickets.ts";
import type { Viewer } from "#db/viewer.ts";
import { thenShow } from "#lib/plain-post.ts";
import { summarize, type TicketRow, type TicketSummary } from "#lib/ticket.ts";

/** The same words whether or not the ticket exists, so that a guess learns nothing. */
export const noSuchTicket = fail(
  "not_found",
  "No ticket with that reference is available here. Check the reference and look it up again.",
);

/** `address` is where a page without JavaScript goes to see the change. */
export async function showChange(
  ticket: TicketRow | undefined,
  address: string,
): Promise<Result<TicketSummary>> {
  if (!ticket) return noSuchTicket;
  refresh();
  return thenShow(ok(summarize(ticket)), address);
}

export async function postMessage(
  viewer: Viewer,
  reference: string,
  message: NewMessage,
  address: string,
): Promise<Result<TicketSummary>> {
  const { ticket, isStored } = await addMessage(viewer, reference, message);
  if (isStored || !ticket) return showChange(ticket, address);
  return fail(
    "conflict",
    "This ticket has been closed, so the message was not sent. Look it up again, and reopen it first.",
  );
}
