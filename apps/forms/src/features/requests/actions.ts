"use server";

import { ok, type FormState } from "@webmcp-reference/webmcp";
import { refresh } from "next/cache";
import { countAttempt } from "#db/rate-limits.ts";
import { createTicket } from "#db/tickets.ts";
import { thenShow } from "#lib/plain-post.ts";
import { submissionOf } from "#lib/submission.ts";
import { summarize, type TicketSummary } from "#lib/ticket.ts";
import { handleVisitorForm } from "#lib/visitor.ts";
import { createSupportRequestTool } from "./create-support-request.tool.ts";

export async function createSupportRequest(
  _previous: unknown,
  data: FormData,
): Promise<FormState<TicketSummary>> {
  return handleVisitorForm(createSupportRequestTool, data, async (request, visitor) => {
    const allowed = await countAttempt("request", { visitor, target: request.email });
    if (!allowed.ok) return allowed;
    const ticket = await createTicket(visitor, { ...request, submission: submissionOf(data) });
    refresh();
    return thenShow(ok(summarize(ticket)), `/?ticket=${ticket.reference}&sent=1#your-ticket`);
  });
}
