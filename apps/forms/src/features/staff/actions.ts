"use server";

import { defineAction, fail, handleForm, ok, type FormState, type Result } from "@webmcp-reference/webmcp";
import { headers } from "next/headers";
import { loadQueue } from "#db/queue.ts";
import { countAttempt, forgiveAttempt } from "#db/rate-limits.ts";
import { findTicket, loadTicket, setClosed } from "#db/tickets.ts";
import type { Viewer } from "#db/viewer.ts";
import { noSuchTicket, postMessage, showChange } from "#features/tickets/change.ts";
import { closeTicketTool } from "#features/tickets/close-ticket.tool.ts";
import { reopenTicketTool } from "#features/tickets/reopen-ticket.tool.ts";
import { threadPage, threadRequest } from "#features/tickets/thread.ts";
import { orOutage } from "#lib/outage.ts";
import { thenShow } from "#lib/plain-post.ts";
import { submissionOf } from "#lib/submission.ts";
import { summarize, type TicketSummary } from "#lib/ticket.ts";
import { thisBrowser, noVisitor } from "#lib/visitor.ts";
import { answerTicketTool } from "./answer-ticket.tool.ts";
import { listTicketsTool, type QueueFilter } from "./list-tickets.tool.ts";
import { readSearch } from "./search.ts";
import { beginStaffSession, currentStaff, endStaffSession, isStaffPassword } from "./session.ts";

// That a tool is not offered protects nothing, so every action checks the session itself.
const signedOut = fail("unauthorized", "You are not signed in. Choose Staff in the menu to sign in again.", {
  hint: "Only the person can sign in. Ask them to.",
});

export async function signIn(_previous: unknown, data: FormData): Promise<Result> {
  const password = data instanceof FormData ? data.get("password") : null;
  if (typeof password !== "string" || !password || password.length > 200) {
    return fail("invalid_input", "The password is required, and has at most 200 characters.");
  }
  const visitor = await thisBrowser.current();
  if (!visitor) return noVisitor;
  return orOutage(async () => {
    const subjects = { visitor, target: "staff" };
    const allowed = await countAttempt("signIn", subjects);
    if (!allowed.ok) return allowed;
    if (!isStaffPassword(password)) return fail("unauthorized", "That is not the staff password.");
    await forgiveAttempt("signIn", subjects);
    await beginStaffSession();
    return thenShow(ok({}), await postedFrom());
  });
}

export async function signOut(): Promise<Result> {
  return orOutage(async () => {
    await endStaffSession();
    return thenShow(ok({}), "/staff");
  });
}

type TicketList = QueueFilter & { tickets: TicketSummary[]; total: number; pages: number };

export async function listTickets(_previous: unknown, data: FormData): Promise<FormState<TicketList>> {
  return handleForm(listTicketsTool, data, async ({ page = 1, ...filter }) => {
    const staff = await currentStaff();
    if (!staff) return signedOut;
    const { rows, total, pages } = await loadQueue(staff, {
      ...filter,
      page,
      search: readSearch(filter.query),
    });
    if (page > pages) return fail("invalid_input", `page must be at most ${pages}.`);
    return ok({ ...filter, tickets: rows.map(summarize), total, page, pages });
  });
}

export const openTicket = defineAction(threadRequest, async ({ reference, page }) => {
  const staff = await currentStaff();
  if (!staff) return signedOut;
  const ticket = await loadTicket(staff, reference);
  return ticket ? threadPage(ticket, page) : noSuchTicket;
});

/** The view of the desk that a form was posted from, with its filter and its ticket. */
async function postedFrom(): Promise<string> {
  return `/staff${URL.parse((await headers()).get("referer") ?? "")?.search ?? ""}`;
}

async function changeAsStaff(
  reference: string,
  change: (staff: Viewer, address: string) => Promise<Result<TicketSummary>>,
): Promise<Result<TicketSummary>> {
  const staff = await currentStaff();
  if (!staff) return signedOut;
  // Before counting, so that nobody uses up the share of a ticket that they cannot see.
  if (!(await findTicket(staff, reference))) return noSuchTicket;
  const allowed = await countAttempt("message", { visitor: staff.visitor, target: reference });
  return allowed.ok ? change(staff, `${await postedFrom()}#ticket`) : allowed;
}

export async function answerTicket(_previous: unknown, data: FormData): Promise<FormState<TicketSummary>> {
  return handleForm(answerTicketTool, data, ({ reference, message }) => {
    const answer = { author: "staff", body: message, submission: submissionOf(data) } as const;
    return changeAsStaff(reference, (staff, address) => postMessage(staff, reference, answer, address));
  });
}

const setClosedAsStaff = (reference: string, closed: boolean): Promise<Result<TicketSummary>> =>
  changeAsStaff(reference, async (staff, address) =>
    showChange(await setClosed(staff, reference, closed), address),
  );

export async function closeAsStaff(_previous: unknown, data: FormData): Promise<FormState<TicketSummary>> {
  return handleForm(closeTicketTool, data, ({ reference }) => setClosedAsStaff(reference, true));
}

export async function reopenAsStaff(_previous: unknown, data: FormData): Promise<FormState<TicketSummary>> {
  return handleForm(reopenTicketTool, data, ({ reference }) => setClosedAsStaff(reference, false));
}
