"use client";

import type { ReactNode } from "react";
import { EmptyCard } from "./empty-card.tsx";

/** What an error boundary shows. */
export function DiaryDown(): ReactNode {
  return (
    <div role="alert" className="column py-10">
      <EmptyCard title="The diary is out of reach">
        <p>Your bookings are safe. Try again in a moment.</p>
        <button type="button" className="button" onClick={() => location.reload()}>
          Try again
        </button>
      </EmptyCard>
    </div>
  );
}
