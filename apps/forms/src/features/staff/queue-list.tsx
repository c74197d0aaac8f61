import Link from "next/link";
import type { ReactNode } from "react";
import type { Queue } from "#db/queue.ts";
import { TicketList } from "#features/tickets/ticket-list.tsx";
import { queueUrl, type QueueFilter } from "./list-tickets.tool.ts";

export function QueueList({
  queue,
  filter,
  selected,
}: {
  queue: Queue;
  filter: QueueFilter;
  selected?: string;
}): ReactNode {
  const { page = 1 } = filter;
  const pageLink = (target: number, label: string): ReactNode => (
    <Link className="link" href={queueUrl({ ...filter, page: target }, selected)}>
      {label}
    </Link>
  );
  if (queue.rows.length === 0) return <p className="note">No tickets match this filter.</p>;
  return (
    <>
      <TicketList
        rows={queue.rows}
        selected={selected}
        titleOf={({ name }) => name}
        linkOf={({ reference }) => `${queueUrl(filter, reference)}#ticket`}
      />
      <nav aria-label="Pages of tickets" className="flex gap-5">
        <span className="grow text-muted">
          Page {page} of {queue.pages}
        </span>
        {page > 1 && pageLink(page - 1, "Newer")}
        {page < queue.pages && pageLink(page + 1, "Older")}
      </nav>
    </>
  );
}
