"use client";

import { useHydrated, useToolButton } from "@webmcp-reference/webmcp";
import Link from "next/link";
import type { ReactNode } from "react";
import type { FirstView } from "#features/slots/first-view.ts";
import { SlotPicker } from "#features/slots/slot-picker.tsx";
import { SlotSearchProvider } from "#features/slots/slot-search.tsx";
import { usePicker } from "#features/slots/use-picker.ts";
import { Problem } from "#ui/problem.tsx";
import type { Changed } from "./change-actions.ts";
import { PickedTime } from "./picked-time.tsx";
import { rescheduleBookingTool } from "./reschedule-booking.tool.ts";
import { useShowBookings } from "./use-show-bookings.ts";

type Props = FirstView & { reference: string };

/** It keeps a search of its own, apart from the one for new bookings. */
export function MoveDesk(props: Props): ReactNode {
  const showBookings = useShowBookings();
  return (
    <SlotSearchProvider>
      <MoveCard {...props} onMoved={showBookings} />
    </SlotSearchProvider>
  );
}

function MoveCard({
  menu,
  initial,
  reference,
  onMoved,
}: Props & { onMoved: (changed: Changed) => void }): ReactNode {
  const picker = usePicker(initial);
  const { run, isPending, failure } = useToolButton(rescheduleBookingTool, {
    context: { showBooking: onMoved },
  });
  const { slot } = picker;

  const submit = async (): Promise<void> => {
    const result = slot && (await run({ booking: reference, start: slot.start, staff: slot.staff }));
    if (result?.ok === false && result.code === "conflict") picker.change({});
  };

  return (
    <fieldset aria-label="New time" disabled={!useHydrated()} className="card @container min-w-0">
      <div className="p-4 sm:p-6">
        <SlotPicker menu={menu} picker={picker} />
      </div>
      <div className="tear-off grid gap-3">
        <Problem>{failure?.error}</Problem>
        <div className="flex flex-wrap items-center gap-4">
          <PickedTime slot={slot} />
          <Link href="/bookings" className="link ml-auto">
            Keep the old time
          </Link>
          <button
            type="button"
            className="button"
            disabled={!slot}
            aria-busy={isPending}
            onClick={() => void submit()}
          >
            Review and move
          </button>
        </div>
      </div>
    </fieldset>
  );
}
