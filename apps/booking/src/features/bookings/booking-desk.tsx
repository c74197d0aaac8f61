"use client";

import { useHydrated } from "@webmcp-reference/webmcp";
import type { ReactNode } from "react";
import type { FirstView } from "#features/slots/first-view.ts";
import { SlotPicker } from "#features/slots/slot-picker.tsx";
import { usePicker } from "#features/slots/use-picker.ts";
import { ServiceCards } from "#features/workshop/service-choice.tsx";
import { DetailsForm } from "./details-form.tsx";
import { useShowBookings } from "./use-show-bookings.ts";

export function BookingDesk({ menu, initial }: FirstView): ReactNode {
  const picker = usePicker({ menu, initial });
  const showBookings = useShowBookings();
  return (
    <fieldset aria-label="Job card" disabled={!useHydrated()} className="card @container min-w-0">
      <div className="grid gap-x-8 gap-y-6 p-4 sm:p-6 @4xl:grid-cols-[21rem_1fr]">
        <section className="@container">
          <h2 className="step" data-step="1">
            The job
          </h2>
          <ServiceCards menu={menu} picker={picker} />
        </section>
        <section>
          <h2 className="step" data-step="2">
            The time
          </h2>
          <SlotPicker menu={menu} picker={picker} />
        </section>
      </div>
      <DetailsForm picker={picker} onBooked={showBookings} />
    </fieldset>
  );
}
