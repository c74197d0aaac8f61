"use client";

import { useHydrated, useToolButton } from "@webmcp-reference/webmcp";
import Link from "next/link";
import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import type { FirstView } from "#features/slots/first-view.ts";
import { SlotPicker } from "#features/slots/slot-picker.tsx";
import { SlotSearchProvider } from "#features/slots/slot-search.tsx";
import { usePicker } from "#features/slots/use-picker.ts";
import type { Changed } from "./change-actions.ts";
import { PickedTime } from "./picked-time.tsx";
import { rescheduleBookingTool } from "./reschedule-booking.tool.ts";
import { SlotRefusal } from "./slot-refusal.tsx";
import type { BookingSummary } from "./summary.ts";
import { useShowBookings } from "./use-show-bookings.ts";

type Props = FirstView & { booking: BookingSummary };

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
  booking,
  onMoved,
}: Props & { onMoved: (changed: Changed) => void }): ReactNode {
  const router = useRouter();
  const picker = usePicker({ menu, initial });
  const { run, isPending, failure } = useToolButton(rescheduleBookingTool, {
    context: { showBooking: onMoved },
  });
  const { slot, query } = picker;
  const isAsNow = slot?.start === booking.start && slot.staff === booking.staff;

  const submit = async (): Promise<void> => {
    const result = slot && (await run({ booking: booking.reference, start: slot.start, staff: query.staff }));
    if (result?.ok !== false || result.code !== "conflict") return;
    // Either the slot has gone, or the booking was changed in another tab.
    picker.change({});
    router.refresh();
  };

  return (
    <fieldset aria-label="New time" disabled={!useHydrated()} className="card @container min-w-0">
      <div className="p-4 sm:p-6">
        <SlotPicker menu={menu} picker={picker} current={booking.start} />
      </div>
      <div className="tear-off grid gap-3">
        <SlotRefusal failure={failure} picker={picker} />
        <div className="flex flex-wrap items-center gap-4">
          <PickedTime
            picker={picker}
            note={isAsNow ? "That is the current time. Pick another to move it." : undefined}
          />
          <Link href="/bookings" className="link ml-auto">
            Keep the old time
          </Link>
          <button
            type="button"
            className="button"
            disabled={!slot || isAsNow}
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
