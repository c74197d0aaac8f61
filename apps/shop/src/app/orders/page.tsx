import { parseInput } from "@webmcp-reference/webmcp";
import type { Metadata } from "next";
import Form from "next/form";
import type { ReactNode } from "react";
import { SignedInAs } from "#features/account/signed-in-as.tsx";
import { readHistory } from "#features/orders/history.ts";
import { OrderCard } from "#features/orders/order-card.tsx";
import { historyInput } from "#features/orders/schemas.ts";
import { MAX_AGE } from "#medusa/recent.ts";
import { Field } from "#ui/field.tsx";
import { Link } from "#ui/link.tsx";
import { BadFilter, Blank, BrowseLink, Unavailable } from "#ui/notices.tsx";

export const metadata: Metadata = { title: "Your orders" };

export default async function OrdersPage(props: {
  searchParams: Promise<Record<string, unknown>>;
}): Promise<ReactNode> {
  const { from, to } = await props.searchParams;
  const days = parseInput(historyInput, { from, to });
  const history = days.ok ? await readHistory(days.input, MAX_AGE.justFetched) : days;
  if (!history.ok) {
    return history.code === "invalid_input" ? (
      <BadFilter failure={history} reset="/orders" />
    ) : (
      <Unavailable what="your orders" />
    );
  }

  return (
    <div className="mx-auto max-w-3xl">
      <h1>Your orders</h1>
      <SignedInAs />
      {history.isGuest && (
        <p className="mt-2 text-muted">
          These were placed in this browser.{" "}
          <Link href="/sign-in" className="text-ink underline">
            Use an account
          </Link>{" "}
          to keep them, and to see its other orders.
        </p>
      )}
      <Form
        key={JSON.stringify([from, to])}
        action="/orders"
        prefetch={false}
        className="my-6 flex flex-wrap items-end gap-3"
      >
        <Field type="date" name="from" label="From" defaultValue={history.from?.date} />
        <Field type="date" name="to" label="To" defaultValue={history.to?.date} />
        <button className="button-quiet">Filter</button>
      </Form>
      <div className="flex flex-col gap-5">
        {history.orders.map((order) => (
          <OrderCard key={order.number} order={order} />
        ))}
      </div>
      {history.orders.length === 0 && (
        <Blank title={history.from || history.to ? "No orders on those days" : "No orders yet"}>
          <BrowseLink />
        </Blank>
      )}
    </div>
  );
}
