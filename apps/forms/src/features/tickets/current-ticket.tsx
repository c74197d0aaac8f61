import { ok } from "@webmcp-reference/webmcp";
import type { ReactNode } from "react";
import { latestReference } from "@/db/access.ts";
import { loadTicket } from "@/db/tickets.ts";
import { ActionButton } from "../forms/action-button.tsx";
import { orUnavailable } from "../shell/outage.ts";
import { currentVisitor } from "../shell/visitor.ts";
import { forgetTickets } from "./actions.ts";
import { TicketForms } from "./ticket-forms.tsx";
import { TicketView } from "./ticket-view.tsx";
import { DEMO_TICKET } from "./ticket.ts";

/** The ticket that this visitor last sent, checked or answered. */
export async function CurrentTicket(): Promise<ReactNode> {
  const visitor = await currentVisitor();
  const loaded = await orUnavailable(async () => {
    const reference = visitor && (await latestReference(visitor));
    return ok({ ticket: visitor && reference ? await loadTicket({ visitor }, reference) : null });
  });
  const ticket = loaded.ok ? loaded.ticket : null;
  return (
    <div className="grid gap-4 border-t border-line pt-6">
      {!loaded.ok && <p className="note">{loaded.error}</p>}
      {loaded.ok && !ticket && (
        <p className="text-muted">
          Your ticket and our answers will appear here. To try one, check{" "}
          <strong className="whitespace-nowrap text-ink">{DEMO_TICKET.reference}</strong> with{" "}
          <strong className="text-ink">{DEMO_TICKET.email}</strong>.
        </p>
      )}
      {ticket && <TicketView ticket={ticket} />}
      {/* The key withdraws a review that is waiting on one ticket when another is opened. */}
      <TicketForms key={ticket?.reference} reference={ticket?.reference} status={ticket?.status} />
      {ticket && <ActionButton action={forgetTickets}>Hide my tickets on this computer</ActionButton>}
    </div>
  );
}
