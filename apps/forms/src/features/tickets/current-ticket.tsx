import { ok } from "@webmcp-reference/webmcp";
import type { ReactNode } from "react";
import { latestReference } from "#db/access.ts";
import { loadTicket } from "#db/tickets.ts";
import { orOutage } from "#lib/outage.ts";
import { DEMO_TICKET } from "#lib/ticket.ts";
import { thisBrowser } from "#lib/visitor.ts";
import { ActionButton } from "#ui/action-button.tsx";
import { forgetTickets } from "./actions.ts";
import { TicketForms } from "./ticket-forms.tsx";
import { TicketView } from "./ticket-view.tsx";

/** The ticket that this visitor last sent, checked or answered. */
export async function CurrentTicket(): Promise<ReactNode> {
  const visitor = await thisBrowser.current();
  const loaded = await orOutage(async () => {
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
