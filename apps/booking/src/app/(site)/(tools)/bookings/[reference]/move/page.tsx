import type { Metadata } from "next";
import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { MoveDesk } from "#features/bookings/move-desk.tsx";
import { bookingAt } from "#features/bookings/own-bookings.ts";
import { loadFirstView } from "#features/slots/first-view.ts";
import { say } from "#features/time/say.ts";
import { Banner } from "#ui/banner.tsx";

export const metadata: Metadata = { title: "Move a booking" };

export default async function MovePage({
  params,
}: {
  params: Promise<{ reference: string }>;
}): Promise<ReactNode> {
  const { reference } = await params;
  const booking = await bookingAt(reference);
  if (!booking) notFound();
  const view = await loadFirstView(booking.serviceId, reference);
  return (
    <>
      <Banner title={`Move ${reference}`}>
        {booking.service.name} with {booking.staff.name}, now set for {say(booking.startsAt, "full")}. You
        keep that time until the new one is yours.
      </Banner>
      <div className="column">
        <MoveDesk {...view} reference={reference} />
      </div>
    </>
  );
}
