import type { ReactNode } from "react";

export function Stars({ rating }: { rating: number }): ReactNode {
  const filled = Math.round(rating);
  return (
    <span className="text-amber">
      <span aria-hidden>{"★".repeat(filled) + "☆".repeat(5 - filled)}</span>
      <span className="sr-only">{Number(rating.toFixed(1))} out of 5 stars</span>
    </span>
  );
}
