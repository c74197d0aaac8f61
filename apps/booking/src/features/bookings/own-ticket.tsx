import type { ReactNode } from "react";
import { CalendarLink } from "./calendar-link.tsx";
import type { BookingSummary } from "./summary.ts";
import { TicketActions } from "./ticket-actions.tsx";
import { Ticket } from "./ticket.tsx";

/** A ticket with what its owner can still do about it. */
export function OwnTicket({ booking }: { booking: BookingSummary }): ReactNode {
  const { reference, status } = booking;
  if (status === "past") return <Ticket booking={booking} />;
  return (
    <Ticket booking={booking}>
      <CalendarLink reference={reference} status={status} />
      {status === "confirmed" && <TicketActions reference={reference} />}
    </Ticket>
  );
}
