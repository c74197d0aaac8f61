import type { Metadata } from "next";
import Link from "next/link";
import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { MoveDesk } from "#features/bookings/move-desk.tsx";
import { bookingAt } from "#features/bookings/own-bookings.ts";
import { OwnTicket } from "#features/bookings/own-ticket.tsx";
import { summarize, type BookingSummary } from "#features/bookings/summary.ts";
import { loadFirstView } from "#features/slots/first-view.ts";
import { BothTimes } from "#features/time/both-times.tsx";
import { dayOf } from "#lib/free-slots.ts";
import { WORKSHOP_ZONE } from "#lib/policy.ts";
import { Banner } from "#ui/banner.tsx";

export const metadata: Metadata = { title: "Move a booking" };

async function loadBooking(
  reference: string,
): Promise<{ booking: BookingSummary; serviceId: string; day: string }> {
  const stored = (await bookingAt(reference)) ?? notFound();
  const day = dayOf(stored.startsAt, WORKSHOP_ZONE).toString();
  return { booking: summarize(stored, Date.now()), serviceId: stored.serviceId, day };
}

export default async function MovePage({
  params,
}: {
  params: Promise<{ reference: string }>;
}): Promise<ReactNode> {
  const { reference } = await params;
  const { booking, serviceId, day } = await loadBooking(reference);

  if (booking.status !== "confirmed") {
    return (
      <>
        <Banner
          title={`${reference} ${booking.status === "cancelled" ? "is cancelled" : "has already started"}`}
        >
          It can no longer be moved, but you can{" "}
          <Link href={`/?service=${serviceId}`} className="link text-orange">
            book the same job again
          </Link>
          .
        </Banner>
        <div className="column">
          <OwnTicket booking={booking} />
        </div>
      </>
    );
  }

  const view = await loadFirstView(serviceId, { moving: reference, when: day });
  return (
    <>
      <Banner title={`Move ${reference}`}>
        {booking.service} with {booking.staff}, now set for <BothTimes start={booking.start} length="full" />.
        You keep that time until the new one is yours.
      </Banner>
      <div className="column">
        <MoveDesk {...view} booking={booking} />
      </div>
    </>
  );
}
