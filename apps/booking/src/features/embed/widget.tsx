"use client";

import { useAskBeforeLeaving } from "@webmcp-reference/site-kit/ask-before-leaving";
import { useTool } from "@webmcp-reference/webmcp";
import { ExternalLink } from "lucide-react";
import { useState, type ReactNode } from "react";
import type { Booked } from "../bookings/book-actions.ts";
import { bookAppointmentTool } from "../bookings/book-appointment.tool.ts";
import { bookingKeys } from "../bookings/booking-keys.ts";
import { DetailsForm } from "../bookings/details-form.tsx";
import { Ticket } from "../bookings/ticket.tsx";
import { useHydrated } from "../shell/use-hydrated.ts";
import { findSlotsTool } from "../slots/find-slots.tool.ts";
import type { FirstView } from "../slots/first-view.ts";
import type { Calendar } from "../slots/search.ts";
import { SlotPicker } from "../slots/slot-picker.tsx";
import { useSlotSearch } from "../slots/slot-search.tsx";
import { usePicker } from "../slots/use-picker.ts";
import { listServicesTool } from "../workshop/list-services.tool.ts";
import { ServiceSelect } from "../workshop/service-choice.tsx";
import { HeldBookings } from "./held-bookings.tsx";

export function Widget({ menu, initial, exposedTo }: FirstView & { exposedTo: string[] }): ReactNode {
  const [booked, showBooking] = useState<Booked>();
  const { display } = useSlotSearch();
  const picker = usePicker(initial);
  const isHydrated = useHydrated();
  useAskBeforeLeaving(!bookingKeys.isKept());
  const showCalendar = (calendar: Calendar): void => {
    showBooking(undefined);
    display(calendar);
  };

  // The host page can read every result, so no tool here lists, moves or cancels the visitor's bookings.
  // Booking asks in this frame, where the host can neither reword the question nor script the answer.
  useTool(listServicesTool, { exposedTo });
  useTool(findSlotsTool, { exposedTo, context: { showCalendar } });
  useTool(bookAppointmentTool, { exposedTo, context: { showBooking } });

  if (booked) {
    const bookAnother = (): void => {
      showBooking(undefined);
      picker.change({});
    };
    return (
      <div className="grid content-start gap-4 p-4">
        <output className="display text-2xl">You are booked in</output>
        <Ticket booking={booked.booking}>
          <a href={booked.claimPath} target="_blank" className="button">
            <ExternalLink /> Manage this booking
          </a>
          <button type="button" className="button quiet" onClick={bookAnother}>
            Book another
          </button>
        </Ticket>
      </div>
    );
  }

  return (
    <fieldset aria-label="Job card" disabled={!isHydrated} className="@container min-w-0">
      <HeldBookings />
      <div className="bg-card p-4 sm:px-6">
        <SlotPicker menu={menu} picker={picker}>
          <ServiceSelect menu={menu} picker={picker} />
        </SlotPicker>
      </div>
      <DetailsForm picker={picker} onBooked={showBooking} />
    </fieldset>
  );
}
