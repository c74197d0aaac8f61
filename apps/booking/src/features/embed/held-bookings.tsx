import { ExternalLink } from "lucide-react";
import { useEffect, useState, type ReactNode } from "react";
import { findHeld, type Held } from "#features/bookings/book-actions.ts";
import { bookingKeys } from "#features/bookings/booking-keys.ts";
import { say } from "#features/time/say.ts";
import { unreachable } from "#lib/unreachable.ts";
import { Problem } from "#ui/problem.tsx";

/** On another site a booking's link is the only way to it, so the widget lists those that were made here. */
export function HeldBookings(): ReactNode {
  const [found, setFound] = useState<Awaited<ReturnType<typeof findHeld>>>();

  useEffect(() => {
    const keys = bookingKeys.read();
    if (keys.length > 0) void findHeld({ keys }).catch(unreachable).then(setFound);
  }, []);

  if (found?.ok === false) {
    return (
      <div className="px-4 py-3 sm:px-6">
        <Problem>
          The bookings that you made here cannot be shown just now. Reload the page to try again.
        </Problem>
      </div>
    );
  }
  if (!found?.held.length) return null;
  return (
    <section aria-labelledby="held" className="border-b border-line bg-tint px-4 py-3 sm:px-6">
      <h2 id="held" className="label">
        Your bookings
      </h2>
      <ul>{found.held.map(heldItem)}</ul>
    </section>
  );
}

function heldItem({ booking, claimPath }: Held): ReactNode {
  return (
    <li key={booking.reference} className="flex flex-wrap items-baseline justify-between gap-x-4 py-1">
      <span>
        <b className="font-mono text-sm">{booking.reference}</b> {booking.service},{" "}
        {say(booking.start, "short")}
      </span>
      <a href={claimPath} target="_blank" className="link inline-flex items-center gap-1.5">
        Manage this booking <ExternalLink size={14} />
      </a>
    </li>
  );
}
