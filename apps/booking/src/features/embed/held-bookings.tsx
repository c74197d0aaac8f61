import { orUnreachable } from "@webmcp-reference/webmcp";
import { ExternalLink } from "lucide-react";
import { useEffect, useState, type ReactNode } from "react";
import { findHeld } from "#features/bookings/book-actions.ts";
import { bookingKeys } from "#features/bookings/booking-keys.ts";
import { BothTimes } from "#features/time/both-times.tsx";
import { Problem } from "#ui/problem.tsx";

/** On another site a booking's link is the only way to it, so the widget lists those that were made here. */
export function HeldBookings({ home }: { home: string }): ReactNode {
  const [found, setFound] = useState<Awaited<ReturnType<typeof findHeld>>>();

  useEffect(() => {
    const keys = bookingKeys.read();
    if (keys.length > 0) void orUnreachable(findHeld({ keys })).then(setFound);
  }, []);

  if (!found) return null;
  return (
    <section aria-labelledby="held" className="border-b border-line bg-tint px-4 py-3 sm:px-6">
      <h2 id="held" className="label">
        Your bookings
      </h2>
      {found.ok ? (
        <ul>
          {found.held.map(({ booking, claimPath }) => (
            <Entry key={booking.reference} href={home + claimPath} action="Manage this booking">
              <b className="font-mono text-sm">{booking.reference}</b> {booking.service},{" "}
              <BothTimes start={booking.start} />
            </Entry>
          ))}
          {/* Once a booking has an owner, its key no longer shows it to a frame that gets no cookie. */}
          {found.held.length < bookingKeys.read().length && (
            <Entry href={`${home}/bookings`} action="My bookings">
              Any that are not listed here are on the workshop’s site.
            </Entry>
          )}
        </ul>
      ) : (
        <Problem failure={found} />
      )}
    </section>
  );
}

function Entry({ href, action, children }: { href: string; action: string; children: ReactNode }): ReactNode {
  return (
    <li className="flex flex-wrap items-baseline justify-between gap-x-4 py-1">
      <span>{children}</span>
      <a href={href} target="_blank" className="link inline-flex items-center gap-1.5">
        {action} <ExternalLink size={14} />
      </a>
    </li>
  );
}
