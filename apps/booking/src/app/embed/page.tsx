import type { Metadata } from "next";
import { headers } from "next/headers";
import type { ReactNode } from "react";
import { hostOrigins, isSecure, twinOrigin } from "#features/embed/origins.ts";
import { Widget } from "#features/embed/widget.tsx";
import { loadFirstView } from "#features/slots/first-view.ts";
import { SlotSearchProvider } from "#features/slots/slot-search.tsx";

export const metadata: Metadata = { title: "Book a repair slot" };

export default async function EmbedPage({
  searchParams,
}: {
  searchParams: Promise<Record<string, unknown>>;
}): Promise<ReactNode> {
  const { service, expose, visit } = await searchParams;
  // The host writes this URL, so a parameter may shorten the list but never add to it.
  const exposedTo = expose === "none" ? [] : hostOrigins().filter(isSecure);
  const twin = twinOrigin((await headers()).get("host"));
  return (
    <main className="flex-1 bg-stub">
      <h1 className="display bg-ink px-4 py-2 text-lg text-white">
        Larch &amp; Spoke <span className="text-orange">Workshop</span>
      </h1>
      <SlotSearchProvider>
        <Widget
          {...await loadFirstView(service)}
          exposedTo={exposedTo}
          visit={typeof visit === "string" ? visit : undefined}
          twin={twin}
        />
      </SlotSearchProvider>
    </main>
  );
}
