import type { ReactNode } from "react";
import { SECTIONS } from "#features/help/library.ts";
import { SearchForm } from "#features/help/search-form.tsx";
import { SectionList } from "#features/help/section-list.tsx";
import { RequestForm } from "#features/requests/request-form.tsx";
import { CheckForm } from "#features/tickets/check-form.tsx";
import { CurrentTicket } from "#features/tickets/current-ticket.tsx";
import { BikePicture } from "#ui/bike-picture.tsx";
import { PageFrame } from "#ui/page-frame.tsx";

export default function HomePage(): ReactNode {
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
          <RequestForm />
        </section>
        <section id="your-ticket" className="card grid gap-5">
          <h2>Your ticket</h2>
          <CheckForm />
          <CurrentTicket />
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
