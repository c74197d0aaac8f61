import { useRouter } from "next/navigation";
import { useSlotSearch } from "#features/slots/slot-search.tsx";
import type { Changed } from "./change-actions.ts";

/** Goes to "My bookings", with the booking that has just changed on top. */
export function useShowBookings(): (changed?: Changed) => void {
  const router = useRouter();
  const { display, pick } = useSlotSearch();
  return (changed) => {
    router.push(changed ? `/bookings?changed=${changed.booking.reference}` : "/bookings");
    if (!changed) return;
    // The last search, and the pages that Back would show, no longer match the diary.
    display(undefined);
    pick(undefined);
    router.refresh();
  };
}
