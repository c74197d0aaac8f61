import Link from "next/link";
import type { ReactNode } from "react";
import type { Queue } from "#db/tickets.ts";
import { StatusBadge, When } from "#features/tickets/ticket-view.tsx";
import { TEAMS } from "#lib/ticket.ts";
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
      <ul aria-label="Tickets" className="divide-y divide-line border-y border-line">
        {queue.rows.map(({ reference, name, team, status, updatedAt }) => (
          <li key={reference}>
            <Link
              href={`${queueUrl(filter, reference)}#ticket`}
              prefetch={false}
              aria-current={reference === selected}
              className="flex items-center justify-between gap-3 border-l-4 border-transparent p-3 hover:bg-paper aria-[current=true]:border-plum aria-[current=true]:bg-paper"
            >
              <span className="wrap-anywhere">
                <bdi className="font-bold">{name}</bdi>
                <span className="block text-sm text-muted">
                  {reference} · {TEAMS[team]} · <When at={updatedAt} />
                </span>
              </span>
              <StatusBadge status={status} />
            </Link>
          </li>
        ))}
      </ul>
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
