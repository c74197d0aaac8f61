import type { Metadata } from "next";
import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { Totals } from "#features/cart/totals.tsx";
import { OrderCard } from "#features/orders/order-card.tsx";
import { ORDER_NUMBER } from "#features/orders/schemas.ts";
import type { Order } from "#lib/types.ts";
import { getOrder } from "#medusa/orders.ts";
import { readSession } from "#medusa/session.ts";
import { Unavailable } from "#ui/notices.tsx";

export const metadata: Metadata = { title: "Your order" };

const HEADINGS: Record<Order["status"], string> = {
  processing: "Thank you for your order",
  shipped: "Your order has shipped",
  canceled: "This order is canceled",
};

export default async function OrderPage({
  params,
}: {
  params: Promise<{ number: string }>;
}): Promise<ReactNode> {
  const { number } = await params;
  if (!ORDER_NUMBER.test(number)) notFound();
  const found = await getOrder(await readSession(), Number(number));
  if (!found.ok) return found.code === "unavailable" ? <Unavailable what={`order ${number}`} /> : notFound();

  const { order } = found;
  const { delivery } = order;
  return (
    <>
      <h1>{HEADINGS[order.status]}</h1>
      <p className="mt-2 text-muted">This is a demo, so no money moved and no email was sent.</p>
      <div className="with-summary">
        <OrderCard order={order} />
        <section className="card">
          <h2 className="text-xl">Delivery and payment</h2>
          {delivery && (
            <address className="my-3 flex flex-col items-start wrap-anywhere not-italic">
              <bdi>{delivery.name}</bdi>
              <bdi>{delivery.address}</bdi>
              <span>
                <bdi>{delivery.city}</bdi> {delivery.postalCode}
              </span>
              <span className="text-muted">{delivery.email}</span>
            </address>
          )}
          <Totals purchase={order} />
        </section>
      </div>
    </>
  );
}
