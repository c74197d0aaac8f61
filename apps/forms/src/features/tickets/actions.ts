"use server";

import { endVisit } from "@webmcp-reference/site-kit/visitor";
import { defineAction, fail, ok, paginate, type FormState, type Result } from "@webmcp-reference/webmcp";
import { claimAccess, forgetVisitor, grantAccess } from "#db/access.ts";
import { countAttempt, forgiveAttempt } from "#db/rate-limits.ts";
import { findTicket, isEmailOf, loadOwnTickets, loadTicket, setClosed } from "#db/tickets.ts";
import { orOutage } from "#lib/outage.ts";
import { thenShow } from "#lib/plain-post.ts";
import { submissionOf } from "#lib/submission.ts";
import { summarize, ticketUrl, type TicketSummary } from "#lib/ticket.ts";
import { thisBrowser, handleVisitorForm, noVisitor } from "#lib/visitor.ts";
import { noSuchTicket, postMessage, showChange } from "./change.ts";
import { checkTicketStatusTool } from "./check-ticket-status.tool.ts";
import { closeTicketTool } from "./close-ticket.tool.ts";
import { reopenTicketTool } from "./reopen-ticket.tool.ts";
import { replyToTicketTool } from "./reply-to-ticket.tool.ts";
import { pageRequest, threadPage, threadRequest } from "./thread.ts";

type TicketState = Promise<FormState<TicketSummary>>;

export async function checkTicketStatus(_previous: unknown, data: FormData): TicketState {
  return handleVisitorForm(checkTicketStatusTool, data, async ({ reference, email }, visitor) => {
    const subjects = { visitor, target: reference };
    const allowed = await countAttempt("lookup", subjects);
    if (!allowed.ok) return allowed;
    // It never says which of the two was wrong.
    if (!(await isEmailOf(reference, email)))
      return fail("not_found", "No ticket has that reference and email together. Check both and try again.");
    await forgiveAttempt("lookup", subjects);
    await grantAccess(visitor, reference);
    return showChange(await findTicket({ visitor }, reference), ticketUrl({ reference }));
  });
}

/** The reference comes from a hidden input, which anyone can forge. */
async function mayChange(visitor: string, reference: string): Promise<Result> {
  if (!(await claimAccess(visitor, reference))) return noSuchTicket;
  return countAttempt("message", { visitor, target: reference });
}

export async function replyToTicket(_previous: unknown, data: FormData): TicketState {
  return handleVisitorForm(replyToTicketTool, data, async ({ reference, message }, visitor) => {
    const allowed = await mayChange(visitor, reference);
    if (!allowed.ok) return allowed;
    const reply = { author: "customer", body: message, submission: submissionOf(data) } as const;
    return postMessage({ visitor }, reference, reply, ticketUrl({ reference }));
  });
}

export async function closeTicket(_previous: unknown, data: FormData): TicketState {
  return handleVisitorForm(closeTicketTool, data, async ({ reference }, visitor) => {
    const allowed = await mayChange(visitor, reference);
    return allowed.ok
      ? showChange(await setClosed({ visitor }, reference, true), ticketUrl({ reference }))
      : allowed;
  });
}

export async function reopenTicket(_previous: unknown, data: FormData): TicketState {
  return handleVisitorForm(reopenTicketTool, data, async ({ reference }, visitor) => {
    const allowed = await mayChange(visitor, reference);
    return allowed.ok
      ? showChange(await setClosed({ visitor }, reference, false), ticketUrl({ reference }))
      : allowed;
  });
}

export const readTicket = defineAction(threadRequest, async ({ reference, page }) => {
  const visitor = await thisBrowser.current();
  if (!visitor) return noVisitor;
  const ticket = (await claimAccess(visitor, reference)) && (await loadTicket({ visitor }, reference));
  return ticket ? threadPage(ticket, page) : noSuchTicket;
});

export const listMyTickets = defineAction(pageRequest, async ({ page }) => {
  const visitor = await thisBrowser.current();
  if (!visitor) return noVisitor;
  const paged = paginate((await loadOwnTickets(visitor)).map(summarize), page);
  return paged.ok ? ok({ tickets: paged.items, page: paged.page, pages: paged.pages }) : paged;
});

/** For a shared computer. The tickets stay, and their reference and email open them again. */
export async function forgetTickets(): Promise<Result> {
  const visitor = await thisBrowser.current();
  if (!visitor) return noVisitor;
  return orOutage(async () => {
    await forgetVisitor(visitor);
    // Setting a cookie also makes Next render the page again, and drop the pages that it kept for Back.
    await endVisit("forms");
    return thenShow(ok({}), "/");
  });
}
