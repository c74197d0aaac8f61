import { ok, parseInput } from "@webmcp-reference/webmcp";
import type { ReactNode } from "react";
import { loadQueue } from "#db/queue.ts";
import { loadTicket } from "#db/tickets.ts";
import { readReference } from "#features/tickets/reference.ts";
import { TicketView } from "#features/tickets/ticket-view.tsx";
import { orOutage } from "#lib/outage.ts";
import { MESSAGES_SHOWN } from "#lib/ticket.ts";
import { ActionButton } from "#ui/action-button.tsx";
import type { SearchParams } from "#ui/page-frame.tsx";
import { signOut } from "./actions.ts";
import { listTicketsTool } from "./list-tickets.tool.ts";
import { QueueFilterForm } from "./queue-filter-form.tsx";
import { QueueList } from "./queue-list.tsx";
import { readSearch } from "./search.ts";
import { currentStaff, demoPassword } from "./session.ts";
import { SignInForm } from "./sign-in-form.tsx";
import { StaffTicketForms } from "./staff-ticket-forms.tsx";

export async function StaffDesk({ address }: { address: SearchParams }): Promise<ReactNode> {
  const { query, status, team, page, ticket: asked } = address;
  const parsed = parseInput(listTicketsTool.input, { query, status, team, page });
  const filter = parsed.ok ? parsed.input : {};
  const reference = typeof asked === "string" ? readReference(asked) : null;

  const loaded = await orOutage(async () => {
    const staff = await currentStaff();
    const queue = staff && (await loadQueue(staff, { ...filter, search: readSearch(filter.query) }));
    return ok({
      queue,
      ticket: staff && reference ? await loadTicket(staff, reference, MESSAGES_SHOWN) : null,
    });
  });
  if (!loaded.ok || !loaded.queue) {
    return (
      <div className="grid gap-6">
        {loaded.ok ? <SignInForm demoPassword={demoPassword()} /> : <p className="note">{loaded.error}</p>}
        {/* Shows only when an answer was just posted without JavaScript, so that its text is kept. */}
        <StaffTicketForms />
      </div>
    );
  }

  const { queue, ticket } = loaded;
  return (
    <div className="grid items-start gap-6 @4xl:grid-cols-2">
      <section className="card grid gap-5">
        <div className="flex items-baseline justify-between">
          <h2>Queue</h2>
          <ActionButton action={signOut}>Sign out</ActionButton>
        </div>
        {demoPassword() && (
          <p className="text-sm text-muted">
            The demo password shows the sample tickets and this browser’s own. Only you see your answers to
            the samples.
          </p>
        )}
        {!parsed.ok && (
          <p className="note">The filter in the address cannot be used, so every ticket is listed.</p>
        )}
        <QueueFilterForm filter={filter} selected={ticket?.reference} />
        <QueueList queue={queue} filter={filter} selected={ticket?.reference} />
      </section>
      <section id="ticket" className="card grid gap-5">
        <h2>Ticket</h2>
        {ticket ? (
          <TicketView ticket={ticket} />
        ) : (
          <p className="text-muted">
            {asked ? "No ticket has that reference." : "Choose a ticket to read and answer it."}
          </p>
        )}
        <StaffTicketForms key={ticket?.reference} reference={ticket?.reference} status={ticket?.status} />
      </section>
    </div>
  );
}
