import { TakeLostFocus } from "@webmcp-reference/site-kit/take-lost-focus";
import { Check } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import type { Booking } from "#db/bookings.ts";
import { EmptyCard } from "#ui/empty-card.tsx";
import { ownBookings } from "./own-bookings.ts";
import { OwnTicket } from "./own-ticket.tsx";
import { isUpcoming, referenceOf, summarize } from "./summary.ts";

function news(booking: Booking): string {
  if (booking.status === "cancelled") return "is cancelled";
  return booking.revision > 0 ? "has its new time" : "is confirmed";
}

async function loadTickets(
  changed: unknown,
): Promise<{ now: number; latest?: Booking; upcoming: Booking[]; earlier: Booking[] }> {
  const now = Date.now();
  const all = await ownBookings();
  const latest = all.find((booking) => referenceOf(booking) === changed);
  const others = all.filter((booking) => booking !== latest);
  const { upcoming = [], earlier = [] } = Object.groupBy(others, (booking) =>
    isUpcoming(booking, now) ? "upcoming" : "earlier",
  );
  return { now, latest, upcoming, earlier: earlier.toReversed() };
}

/** `changed` is the reference of a booking to put on top. */
export async function BookingList({ changed }: { changed: unknown }): Promise<ReactNode> {
  const { now, latest, upcoming, earlier } = await loadTickets(changed);
  const ticket = (booking: Booking): ReactNode => (
    <OwnTicket key={booking.number} booking={summarize(booking, now)} />
  );

  return (
    <div className="grid gap-5">
      {latest && (
        <TakeLostFocus key={`${latest.number} ${latest.revision}`}>
          <output className="flex items-center gap-2 bg-orange px-4 py-3 font-bold">
            <Check /> Booking {referenceOf(latest)} {news(latest)}.
          </output>
        </TakeLostFocus>
      )}
      {latest && ticket(latest)}
      {upcoming.map(ticket)}
      {!latest && upcoming.length === 0 && (
        <EmptyCard title="Nothing on the stand">
          <p>You have no upcoming bookings in this browser.</p>
          <Link href="/" className="button">
            Book the workshop
          </Link>
        </EmptyCard>
      )}
      {earlier.length > 0 && <h2 className="label mt-4">Past and cancelled</h2>}
      {earlier.map(ticket)}
    </div>
  );
}
