import type { ReactNode } from "react";
import { Link } from "#ui/link.tsx";
import { Blank, BrowseLink } from "#ui/notices.tsx";

export function EmptyCart({ lastOrder }: { lastOrder?: number }): ReactNode {
  return (
    <Blank title="Your cart is empty">
      {lastOrder && (
        <Link href={`/orders/${lastOrder}`} className="underline">
          Your last cart became order {lastOrder}
        </Link>
      )}
      <BrowseLink />
    </Blank>
  );
}
