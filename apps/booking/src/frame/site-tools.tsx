"use client";

import { useTool } from "@webmcp-reference/webmcp";
import { usePathname, useRouter } from "next/navigation";
import { bookAppointmentTool } from "#features/bookings/book-appointment.tool.ts";
import { cancelBookingTool } from "#features/bookings/cancel-booking.tool.ts";
import { listMyBookingsTool } from "#features/bookings/list-my-bookings.tool.ts";
import { rescheduleBookingTool } from "#features/bookings/reschedule-booking.tool.ts";
import { useShowBookings } from "#features/bookings/use-show-bookings.ts";
import { findSlotsTool } from "#features/slots/find-slots.tool.ts";
import type { Calendar } from "#features/slots/search.ts";
import { useSlotSearch } from "#features/slots/slot-search.tsx";
import { listServicesTool } from "#features/workshop/list-services.tool.ts";

/** Lives in a layout, so that the tools stay registered while they move the visitor between pages. */
export function SiteTools(): null {
  const router = useRouter();
  const pathname = usePathname();
  const { display } = useSlotSearch();
  const showBookings = useShowBookings();

  const showCalendar = (calendar: Calendar): void => {
    display(calendar);
    if (pathname !== "/") router.push("/");
  };

  useTool(listServicesTool);
  useTool(findSlotsTool, { context: { showCalendar } });
  useTool(bookAppointmentTool, { context: { showBooking: showBookings } });
  useTool(listMyBookingsTool, { context: { showBookings } });
  useTool(rescheduleBookingTool, { context: { showBooking: showBookings } });
  useTool(cancelBookingTool, { context: { showBooking: showBookings } });
  return null;
}
