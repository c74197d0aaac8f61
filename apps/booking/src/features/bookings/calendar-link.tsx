import { CalendarMinus, CalendarPlus } from "lucide-react";
import type { ReactNode } from "react";
import type { BookingSummary } from "./summary.ts";

/** A cancelled booking's file cancels the event that its earlier one added. */
export function CalendarLink({ reference, status }: Pick<BookingSummary, "reference" | "status">): ReactNode {
  const isCancelled = status === "cancelled";
  return (
    <a href={`/bookings/${reference}/calendar.ics`} download className="button quiet">
      {isCancelled ? <CalendarMinus /> : <CalendarPlus />}
      {isCancelled ? "Remove from calendar" : "Add to calendar"}
    </a>
  );
}
