import Link from "next/link";
import type { ReactNode } from "react";
import { TEAMS, type TicketRow } from "#lib/ticket.ts";
import { StatusBadge, When } from "./ticket-view.tsx";

interface Props {
  rows: TicketRow[];
  selected?: string;
  titleOf: (row: TicketRow) => string;
  linkOf: (row: TicketRow) => string;
}

export function TicketList({ rows, selected, titleOf, linkOf }: Props): ReactNode {
  return (
    <ul aria-label="Tickets" className="divide-y divide-line border-y border-line first:border-t-0">
      {rows.map((row) => (
        <li key={row.reference}>
          <Link
            href={linkOf(row)}
            prefetch={false}
            aria-current={row.reference === selected}
            className="flex flex-wrap items-center justify-between gap-x-3 gap-y-1 border-l-4 border-transparent p-3 hover:bg-paper aria-[current=true]:border-plum aria-[current=true]:bg-paper"
          >
            <bdi className="font-bold wrap-anywhere">{titleOf(row)}</bdi>
            <StatusBadge status={row.status} />
            <span className="w-full text-sm text-muted">
              {row.reference} · {TEAMS[row.team]} · <When at={row.updatedAt} />
            </span>
          </Link>
        </li>
      ))}
    </ul>
  );
}
