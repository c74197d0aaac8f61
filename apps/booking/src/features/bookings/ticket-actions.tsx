"use client";

import { useHydrated, useToolButton } from "@webmcp-reference/webmcp";
import { CalendarClock, X } from "lucide-react";
import Link from "next/link";
import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { Problem } from "#ui/problem.tsx";
import { cancelBookingTool } from "./cancel-booking.tool.ts";
import { useShowBookings } from "./use-show-bookings.ts";

export function TicketActions({ reference }: { reference: string }): ReactNode {
  const router = useRouter();
  const context = { showBooking: useShowBookings() };
  const { run, isPending, failure } = useToolButton(cancelBookingTool, { context });

  const cancel = async (): Promise<void> => {
    const result = await run({ booking: reference });
    // It has started, or was cancelled in another tab.
    if (!result.ok && result.code === "conflict") router.refresh();
  };

  return (
    <>
      <Link href={`/bookings/${reference}/move`} prefetch={false} className="button quiet">
        <CalendarClock /> Move
      </Link>
      <button
        type="button"
        className="button quiet"
        disabled={!useHydrated()}
        aria-busy={isPending}
        onClick={() => void cancel()}
      >
        <X /> Cancel
      </button>
      <Problem failure={failure} />
    </>
  );
}
