import { ok, parseInput } from "@webmcp-reference/webmcp";
import type { ReactNode } from "react";
import { loadQueue, loadTicket } from "#db/tickets.ts";
import { readReference } from "#features/tickets/reference.ts";
import { TicketView } from "#features/tickets/ticket-view.tsx";
import { orOutage } from "#lib/outage.ts";
import { ActionButton } from "#ui/action-button.tsx";
import type { SearchParams } from "#ui/page-frame.tsx";
import { signOut } from "./actions.ts";
import { AnswerForm } from "./answer-form.tsx";
import { listTicketsTool } from "./list-tickets.tool.ts";
import { QueueFilterForm } from "./queue-filter-form.tsx";
import { QueueList } from "./queue-list.tsx";
import { currentStaff, demoPassword } from "./session.ts";
import { SignInForm } from "./sign-in-form.tsx";

export async function StaffDesk({ status, team, page, ticket: asked }: SearchParams): Promise<ReactNode> {
  const parsed = parseInput(listTicketsTool.input, { status, team, page });
  const filter = parsed.ok ? parsed.input : {};
  const reference = typeof asked === "string" ? readReference(asked) : null;

  const loaded = await orOutage(async () => {
    const staff = await currentStaff();
    const queue = staff && (await loadQueue(staff, filter));
    return ok({ queue, ticket: staff && reference ? await loadTicket(staff, reference) : null });
  });
  if (!loaded.ok || !loaded.queue) {
    return (
      <div className="grid gap-6">
        {loaded.ok ? <SignInForm demoPassword={demoPassword()} /> : <p className="note">{loaded.error}</p>}
        {/* Shows only when an answer was just posted without JavaScript, so that its text is kept. */}
        <AnswerForm enabled={false} />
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
        {!parsed.ok && <p className="note">The filter in the address was ignored: {parsed.error}</p>}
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
        <AnswerForm
          key={ticket?.reference}
          reference={ticket?.reference}
          enabled={ticket !== null && ticket.status !== "closed"}
        />
      </section>
    </div>
  );
}
