"use server";

import { defineAction, fail, handleForm, ok, type FormState, type Result } from "@webmcp-reference/webmcp";
import { countAttempt, forgiveAttempt } from "#db/rate-limits.ts";
import { findTicket, loadQueue, loadTicket } from "#db/tickets.ts";
import { noSuchTicket, postMessage } from "#features/tickets/change.ts";
import { threadPage, threadRequest } from "#features/tickets/thread.ts";
import { orOutage } from "#lib/outage.ts";
import { summarize, type TicketSummary } from "#lib/ticket.ts";
import { thisBrowser, noVisitor } from "#lib/visitor.ts";
import { answerTicketTool } from "./answer-ticket.tool.ts";
import { listTicketsTool, type QueueFilter } from "./list-tickets.tool.ts";
import { beginStaffSession, currentStaff, endStaffSession, isStaffPassword } from "./session.ts";

// That a tool is not offered protects nothing, so every action checks the session itself.
const signedOut = fail(
  "unauthorized",
  "This needs a staff session. Ask the person to sign in on the staff page.",
);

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
    return ok({});
  });
}

export async function signOut(): Promise<Result> {
  return orOutage(async () => {
    await endStaffSession();
    return ok({});
  });
}

type TicketList = QueueFilter & { tickets: TicketSummary[]; total: number; pages: number };

export async function listTickets(_previous: unknown, data: FormData): Promise<FormState<TicketList>> {
  return handleForm(listTicketsTool, data, async ({ page = 1, ...filter }) => {
    const staff = await currentStaff();
    if (!staff) return signedOut;
    const { rows, total, pages } = await loadQueue(staff, { ...filter, page });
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

export async function answerTicket(_previous: unknown, data: FormData): Promise<FormState<TicketSummary>> {
  return handleForm(answerTicketTool, data, async ({ reference, message }) => {
    const staff = await currentStaff();
    if (!staff) return signedOut;
    // Before counting, so that nobody uses up the share of a ticket that they cannot see.
    if (!(await findTicket(staff, reference))) return noSuchTicket;
    const allowed = await countAttempt("message", { visitor: staff.visitor, target: reference });
    return allowed.ok ? postMessage(staff, reference, "staff", message) : allowed;
  });
}
