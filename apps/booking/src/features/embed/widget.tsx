"use client";

import { useAskBeforeLeaving } from "@webmcp-reference/site-kit/ask-before-leaving";
import { TakeLostFocus } from "@webmcp-reference/site-kit/take-lost-focus";
import { useHydrated, useTool } from "@webmcp-reference/webmcp";
import { ExternalLink } from "lucide-react";
import { useLayoutEffect, useState, type ReactNode } from "react";
import type { Booked } from "#features/bookings/book-actions.ts";
import { bookAppointmentTool } from "#features/bookings/book-appointment.tool.ts";
import { bookingKeys } from "#features/bookings/booking-keys.ts";
import { DETAILS_DRAFT, DetailsForm } from "#features/bookings/details-form.tsx";
import { Ticket } from "#features/bookings/ticket.tsx";
import { findSlotsTool } from "#features/slots/find-slots.tool.ts";
import type { FirstView } from "#features/slots/first-view.ts";
import type { Calendar } from "#features/slots/search.ts";
import { SlotPicker } from "#features/slots/slot-picker.tsx";
import { useSlotSearch } from "#features/slots/slot-search.tsx";
import { usePicker } from "#features/slots/use-picker.ts";
import { listServicesTool } from "#features/workshop/list-services.tool.ts";
import { ServiceSelect } from "#features/workshop/service-choice.tsx";
import { carryDraft } from "./carry-draft.ts";
import { HeldBookings } from "./held-bookings.tsx";
import { followHostVisit, hostOrigin } from "./host-page.ts";

interface Props extends FirstView {
  exposedTo: string[];
  /** The host page's name for the time since its visitor last signed out. */
  visit: string | undefined;
  /** This server's other origin, under which the lab frames the widget. */
  twin: string | undefined;
}

export function Widget({ menu, initial, exposedTo, visit, twin }: Props): ReactNode {
  const [booked, showBooking] = useState<Booked>();
  const { display } = useSlotSearch();
  const picker = usePicker({ menu, initial });
  const isHydrated = useHydrated();
  // Layout effects, so that they run before the list reads the keys and the form its draft.
  useLayoutEffect(() => followHostVisit(visit), [visit]);
  useLayoutEffect(() => carryDraft(DETAILS_DRAFT, visit), [visit]);
  useAskBeforeLeaving(!bookingKeys.isKept() && bookingKeys.read().length > 0);
  // Cookies go by host name, so a booking made in the lab must be opened under the lab's to be in "My bookings".
  const home = isHydrated && hostOrigin() === twin ? twin : "";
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
      picker.pick(undefined);
      picker.change({});
    };
    return (
      <div className="grid content-start gap-4 p-4">
        <TakeLostFocus>
          <output className="display text-2xl">You are booked in</output>
        </TakeLostFocus>
        <Ticket booking={booked.booking}>
          <a href={home + booked.claimPath} target="_blank" className="button">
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
      <HeldBookings home={home} />
      <div className="bg-card p-4 sm:px-6">
        <SlotPicker menu={menu} picker={picker}>
          <ServiceSelect menu={menu} picker={picker} />
        </SlotPicker>
      </div>
      <DetailsForm picker={picker} onBooked={showBooking} />
    </fieldset>
  );
}
