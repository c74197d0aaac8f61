"use client";

import { useHydrated } from "@webmcp-reference/webmcp";
import type { ReactNode } from "react";
import { say, sayElsewhere, visitorZone } from "#features/time/say.ts";
import type { BookingSummary } from "./summary.ts";

/** `children` fills the tear-off strip. */
export function Ticket({ booking, children }: { booking: BookingSummary; children?: ReactNode }): ReactNode {
  const { reference, status, service, start, time, staff, name, price, fees, totalOwed, feeToChange } =
    booking;
  const yourTime = sayElsewhere(start, "full", useHydrated() ? visitorZone() : undefined);
  const facts = {
    "Booked for": name,
    Mechanic: staff,
    Price: status === "cancelled" ? undefined : price,
    "Late fees": fees,
    "Total owed": totalOwed,
    "To move or cancel now": feeToChange,
  };

  return (
    <article aria-label={`Booking ${reference}`} className="card @container">
      <div className="flex flex-col @lg:flex-row">
        <div
          className={`flex shrink-0 items-baseline gap-x-3 p-4 text-white @lg:w-36 @lg:flex-col @lg:items-center @lg:justify-center ${status === "confirmed" ? "bg-ink" : "bg-steel"}`}
        >
          <span className="display text-3xl">{say(start, "monthDay")}</span>
          <span className="font-mono text-sm">{reference}</span>
        </div>
        <div className="min-w-0 flex-1 p-4 sm:px-6">
          <div className="flex items-start justify-between gap-4">
            <h2 className="display text-2xl">{service}</h2>
            <span className={`stamp ${status === "confirmed" ? "text-rust" : "text-steel"}`}>{status}</span>
          </div>
          <time dateTime={start} className="font-semibold">
            {time}
          </time>
          {yourTime && <p className="text-sm text-steel">Your time: {yourTime}</p>}
          <dl className="mt-3 flex flex-wrap gap-x-8 gap-y-2 text-sm">
            {Object.entries(facts).map(
              ([label, value]) =>
                value && (
                  <div key={label} className="min-w-0">
                    <dt className="label">{label}</dt>
                    <dd className="wrap-anywhere">
                      <bdi>{value}</bdi>
                    </dd>
                  </div>
                ),
            )}
          </dl>
        </div>
      </div>
      {children && <div className="tear-off flex flex-wrap items-center gap-3">{children}</div>}
    </article>
  );
}
