import Link from "next/link";
import type { ReactNode } from "react";
import { EmptyCard } from "#ui/empty-card.tsx";

export default function NotFound(): ReactNode {
  return (
    <div className="column py-10">
      <EmptyCard title="No such page">
        <p>If you were looking for a booking, it shows only in the browser that made it.</p>
        <Link href="/bookings" className="button">
          My bookings
        </Link>
      </EmptyCard>
    </div>
  );
}
