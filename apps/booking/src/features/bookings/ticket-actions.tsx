"use client";

import { useHydrated, useToolButton } from "@webmcp-reference/webmcp";
import { CalendarClock, CalendarPlus, X } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { Problem } from "#ui/problem.tsx";
import { cancelBookingTool } from "./cancel-booking.tool.ts";
import { useShowBookings } from "./use-show-bookings.ts";

export function TicketActions({ reference }: { reference: string }): ReactNode {
  const context = { showBooking: useShowBookings() };
  const { run, isPending, failure } = useToolButton(cancelBookingTool, { context });

  return (
    <>
      <a href={`/bookings/${reference}/calendar.ics`} download className="button quiet">
        <CalendarPlus /> Add to calendar
      </a>
      <Link href={`/bookings/${reference}/move`} prefetch={false} className="button quiet">
        <CalendarClock /> Move
      </Link>
      <button
        type="button"
        className="button quiet"
        disabled={!useHydrated()}
        aria-busy={isPending}
        onClick={() => void run({ booking: reference })}
      >
        <X /> Cancel
      </button>
      <Problem>{failure?.error}</Problem>
    </>
  );
}
