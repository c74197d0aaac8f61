import type { ReactNode } from "react";
import { BookingDesk } from "#features/bookings/booking-desk.tsx";
import { loadFirstView } from "#features/slots/first-view.ts";
import { LEAD_TIME_HOURS } from "#lib/policy.ts";
import { Banner } from "#ui/banner.tsx";

export default async function BookPage({
  searchParams,
}: {
  searchParams: Promise<{ service?: unknown }>;
}): Promise<ReactNode> {
  const view = await loadFirstView((await searchParams).service);
  return (
    <>
      <Banner title="Get it on the stand">
        Pick a job and a time, and pay when you collect. We are open every day and need {LEAD_TIME_HOURS}{" "}
        hours’ notice.
      </Banner>
      <div className="column">
        <BookingDesk {...view} />
      </div>
    </>
  );
}
