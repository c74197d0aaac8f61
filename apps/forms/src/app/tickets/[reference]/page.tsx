import { ok } from "@webmcp-reference/webmcp";
import type { Metadata } from "next";
import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { loadTicket } from "#db/tickets.ts";
import { currentViewer } from "#features/staff/session.ts";
import { readReference } from "#features/tickets/reference.ts";
import { TicketView } from "#features/tickets/ticket-view.tsx";
import { orOutage } from "#lib/outage.ts";
import { PageFrame } from "#ui/page-frame.tsx";

export const metadata: Metadata = { title: "All messages" };

export default async function ThreadPage({
  params,
}: {
  params: Promise<{ reference: string }>;
}): Promise<ReactNode> {
  const reference = readReference((await params).reference) ?? notFound();
  const loaded = await orOutage(async () => {
    const viewer = (await currentViewer()) ?? notFound();
    return ok({ ticket: (await loadTicket(viewer, reference)) ?? notFound() });
  });
  return (
    <PageFrame title="All messages" lead="To write on this ticket, go back to the page that you came from.">
      <section className="card grid max-w-3xl gap-5">
        <h2>Ticket</h2>
        {loaded.ok ? <TicketView ticket={loaded.ticket} /> : <p className="note">{loaded.error}</p>}
      </section>
    </PageFrame>
  );
}
