import type { ReactNode } from "react";
import { SECTIONS } from "#features/help/library.ts";
import { SearchForm } from "#features/help/search-form.tsx";
import { SectionList } from "#features/help/section-list.tsx";
import { linkedValues } from "#features/requests/linked-values.ts";
import { RequestForm } from "#features/requests/request-form.tsx";
import { CheckForm } from "#features/tickets/check-form.tsx";
import { OwnTickets } from "#features/tickets/own-tickets.tsx";
import { BikePicture } from "#ui/bike-picture.tsx";
import { PageFrame, type SearchParams } from "#ui/page-frame.tsx";

export default async function HomePage({
  searchParams,
}: {
  searchParams: Promise<SearchParams>;
}): Promise<ReactNode> {
  const asked = await searchParams;
  return (
    <PageFrame
      title="How can we help?"
      lead="Find an answer, or write to the people who pack the orders and turn the wrenches."
      tool={<SearchForm />}
      picture={<BikePicture />}
    >
      <div className="grid items-start gap-6 @4xl:grid-cols-2">
        <section className="card grid gap-5">
          <h2>Send a request</h2>
          <RequestForm initial={linkedValues(asked)} />
        </section>
        <section id="your-ticket" className="card grid gap-5">
          <h2>Your tickets</h2>
          <CheckForm />
          <OwnTickets ticket={asked.ticket} sent={asked.sent} />
        </section>
      </div>
      <div className="shelves mt-14">
        {SECTIONS.map((section) => (
          <SectionList key={section.id} section={section} limit={3} />
        ))}
      </div>
    </PageFrame>
  );
}
