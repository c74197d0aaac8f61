import type { ReactNode } from "react";
import { LineList } from "#features/cart/line-list.tsx";
import { ReturnOffer } from "#features/returns/return-offer.tsx";
import { formatDay, formatMoney } from "#lib/format.ts";
import type { TrackedOrder } from "#lib/types.ts";
import { Link } from "#ui/link.tsx";
import { OrderButtons } from "./order-buttons.tsx";

const BADGES: Record<TrackedOrder["status"], ReactNode> = {
  processing: <span className="badge bg-gold/40">Processing</span>,
  shipped: <span className="badge bg-forest text-cream">Shipped</span>,
  canceled: <span className="badge bg-rust/10 text-rust">Canceled</span>,
};

function whereItIs({ status, shipping, shippedOn }: TrackedOrder): string | undefined {
  const by = shipping ? ` by ${shipping} shipping` : "";
  if (status === "canceled") return undefined;
  if (shippedOn) return `Sent on ${formatDay(shippedOn)}${by}.`;
  return `${status === "shipped" ? "Packed" : "Not packed yet"}. It will go${by || " soon"}.`;
}

export function OrderCard({ order }: { order: TrackedOrder }): ReactNode {
  const { number, date, status, total, lines } = order;
  return (
    <article aria-label={`Order ${number}`} className="card">
      <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
        <h2 className="text-xl">
          <Link href={`/orders/${number}`} className="hover:underline">
            Order {number}
          </Link>
        </h2>
        {BADGES[status]}
        <p className="ml-auto text-muted">
          {formatDay(date)} · <b className="font-semibold text-ink">{formatMoney(total)}</b>
        </p>
      </div>
      <p className="mt-1 text-sm text-muted">{whereItIs(order)}</p>
      <LineList lines={lines} />
      <OrderButtons number={number} status={status}>
        <ReturnOffer order={order} />
      </OrderButtons>
    </article>
  );
}
