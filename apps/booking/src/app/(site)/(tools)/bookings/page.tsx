import type { Metadata } from "next";
import type { ReactNode } from "react";
import { BookingList } from "#features/bookings/booking-list.tsx";
import { Banner } from "#ui/banner.tsx";

export const metadata: Metadata = { title: "My bookings" };

export default async function BookingsPage({
  searchParams,
}: {
  searchParams: Promise<{ changed?: unknown }>;
}): Promise<ReactNode> {
  return (
    <>
      <Banner title="My bookings">
        There is no account to sign in to. Your bookings stay with this browser.
      </Banner>
      <div className="column">
        <BookingList changed={(await searchParams).changed} />
      </div>
    </>
  );
}
