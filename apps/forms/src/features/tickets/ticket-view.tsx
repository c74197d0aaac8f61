import Link from "next/link";
import type { ReactNode } from "react";
import { SHOP_ZONE, STATUSES, TEAMS, TOPICS, type Status, type Ticket } from "#lib/ticket.ts";

const BADGE_COLORS: Record<Status, string> = {
  open: "bg-plum-soft text-plum",
  answered: "bg-moss-soft text-moss",
  closed: "bg-line text-ink",
};

export function StatusBadge({ status }: { status: Status }): ReactNode {
  return (
    <span className={`rounded-full px-3 py-1 text-sm font-bold whitespace-nowrap ${BADGE_COLORS[status]}`}>
      {STATUSES[status]}
    </span>
  );
}

const SHOP_TIME = new Intl.DateTimeFormat("en-US", {
  timeZone: SHOP_ZONE,
  month: "short",
  day: "numeric",
  hour: "numeric",
  minute: "2-digit",
  timeZoneName: "short",
});

export function When({ at }: { at: Date }): ReactNode {
  return (
    <time dateTime={at.toISOString()} className="whitespace-nowrap">
      {SHOP_TIME.format(at)}
    </time>
  );
}

export function TicketView({ ticket }: { ticket: Ticket }): ReactNode {
  const { reference, name, topic, team, status, orderNumber, hasPhoto, messages, messageCount } = ticket;
  return (
    <article aria-label={`Ticket ${reference}`} className="grid gap-4 wrap-anywhere">
      <header className="flex flex-wrap items-start justify-between gap-2">
        <div>
          <h3 className="text-xl font-bold tracking-wide">{reference}</h3>
          <p className="text-sm text-muted">
            {TOPICS[topic]} · {TEAMS[team]} team{orderNumber && ` · Order ${orderNumber}`}
          </p>
        </div>
        <StatusBadge status={status} />
      </header>
      {messageCount > messages.length && (
        <p className="note">
          These are the latest {messages.length} messages.{" "}
          <Link className="link" href={`/tickets/${reference}`} prefetch={false}>
            Read all {messageCount}
          </Link>
        </p>
      )}
      <ol className="grid gap-3">
        {messages.map(({ id, author, body, sentAt }) => (
          <li
            key={id}
            className={`rounded-xl px-4 py-3 ${author === "staff" ? "ml-6 bg-plum-soft" : "mr-6 bg-paper"}`}
          >
            <p className="text-sm text-muted">
              <bdi className="font-bold text-ink">{author === "staff" ? "Larch & Spoke" : name}</bdi> ·{" "}
              {author} · <When at={sentAt} />
            </p>
            <p dir="auto" className="whitespace-pre-wrap">
              {body}
            </p>
          </li>
        ))}
      </ol>
      {hasPhoto && (
        <a className="link" href={`/tickets/${reference}/photo`}>
          See the attached photo
        </a>
      )}
    </article>
  );
}
