import type { ReactNode } from "react";
import { formatDay } from "#lib/format.ts";
import type { Review } from "#lib/types.ts";
import { Stars } from "#ui/stars.tsx";

export function ReviewList({ reviews }: { reviews: Review[] }): ReactNode {
  if (reviews.length === 0) return <p className="text-muted">Nobody has reviewed this yet.</p>;
  return (
    <ul className="divide-y divide-line">
      {reviews.map(({ id, rating, title, body, author, date }) => (
        <li key={id} className="py-5 wrap-anywhere first:pt-0">
          <Stars rating={rating} />
          <h3 dir="auto" className="text-lg">
            {title}
          </h3>
          <p dir="auto" className="mt-1 whitespace-pre-line">
            {body}
          </p>
          <p className="mt-2 text-sm text-muted">
            <bdi>{author}</bdi> · {formatDay(date)}
          </p>
        </li>
      ))}
    </ul>
  );
}
