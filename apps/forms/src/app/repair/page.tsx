import { currentVisit } from "@webmcp-reference/site-kit/visitor";
import { CalendarOff } from "lucide-react";
import type { Metadata } from "next";
import Link from "next/link";
import type { ReactNode } from "react";
import { bookingOrigin, isWidgetUp } from "#features/repair/booking-site.ts";
import { RepairWidget } from "#features/repair/repair-widget.tsx";
import { PageFrame } from "#ui/page-frame.tsx";

export const metadata: Metadata = { title: "Book a repair" };

export default async function RepairPage(): Promise<ReactNode> {
  return (
    <PageFrame
      title="Book a repair"
      lead="Some things are quicker to fix than to describe. Choose a time in the workshop's calendar."
    >
      {(await isWidgetUp()) ? (
        <RepairWidget origin={bookingOrigin()} visit={await currentVisit("forms")} />
      ) : (
        <section className="card grid max-w-2xl justify-items-start gap-4">
          <CalendarOff size={40} className="text-plum" />
          <h2>The workshop calendar is not answering</h2>
          <p>Reload this page in a minute, or tell us which days suit you and we will find a time.</p>
          <Link href="/" className="button">
            Send a request
          </Link>
          <p className="text-sm text-muted">
            Running the demo? The calendar comes from the booking site:{" "}
            <code>npm start -- forms booking</code>
          </p>
        </section>
      )}
    </PageFrame>
  );
}
