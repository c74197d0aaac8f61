import { ok } from "@webmcp-reference/webmcp";
import type { ReactNode } from "react";
import { loadOwnTickets, loadTicket } from "#db/tickets.ts";
import { orOutage } from "#lib/outage.ts";
import { DEMO_TICKET, MESSAGES_SHOWN, ticketUrl, TOPICS, type Ticket, type TicketRow } from "#lib/ticket.ts";
import { thisBrowser } from "#lib/visitor.ts";
import { ActionButton } from "#ui/action-button.tsx";
import type { SearchParams } from "#ui/page-frame.tsx";
import { forgetTickets } from "./actions.ts";
import { readReference } from "./reference.ts";
import { SentNote } from "./sent-note.tsx";
import { TicketForms } from "./ticket-forms.tsx";
import { TicketList } from "./ticket-list.tsx";
import { TicketTools } from "./ticket-tools.tsx";
import { TicketView } from "./ticket-view.tsx";

async function loadShown(asked: SearchParams[string]): Promise<{ rows: TicketRow[]; ticket: Ticket | null }> {
  const visitor = await thisBrowser.current();
  const rows = visitor ? await loadOwnTickets(visitor) : [];
  const row = asked ? rows.find(({ reference }) => reference === readReference(String(asked))) : rows[0];
  return {
    rows,
    ticket: visitor && row ? await loadTicket({ visitor }, row.reference, MESSAGES_SHOWN) : null,
  };
}

/** This browser's tickets. The one that the address names is open, or else the one last sent, checked or answered. */
export async function OwnTickets({ ticket: asked, sent }: SearchParams): Promise<ReactNode> {
  const loaded = await orOutage(async () => ok(await loadShown(asked)));
  const { rows, ticket } = loaded.ok ? loaded : { rows: [], ticket: null };
  const hasOthers = rows.some(({ reference }) => reference !== ticket?.reference);
  return (
    <div className="grid gap-4 border-t border-line pt-6">
      {!loaded.ok && <p className="note">{loaded.error}</p>}
      {loaded.ok && asked && !ticket && (
        <p className="note">To open that ticket in this browser, give its reference and email above.</p>
      )}
      {loaded.ok && rows.length === 0 && (
        <p className="text-muted">
          Your ticket and our answers will appear here. To try one, check{" "}
          <strong className="whitespace-nowrap text-ink">{DEMO_TICKET.reference}</strong> with{" "}
          <strong className="text-ink">{DEMO_TICKET.email}</strong>.
        </p>
      )}
      {hasOthers && (
        <TicketList
          rows={rows}
          selected={ticket?.reference}
          titleOf={({ topic }) => TOPICS[topic]}
          linkOf={ticketUrl}
        />
      )}
      {ticket && sent && <SentNote {...ticket} />}
      {ticket && <TicketView ticket={ticket} />}
      {/* The key withdraws a review that is waiting on one ticket when another is opened. */}
      <TicketForms key={ticket?.reference} reference={ticket?.reference} status={ticket?.status} />
      <TicketTools reference={ticket?.reference} hasTickets={rows.length > 0} />
      {rows.length > 0 && (
        <ActionButton action={forgetTickets}>Hide my tickets on this computer</ActionButton>
      )}
    </div>
  );
}
