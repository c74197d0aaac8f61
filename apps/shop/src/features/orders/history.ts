import { readDate } from "@webmcp-reference/site-kit/typed-date";
import { fail, ok, type Result } from "@webmcp-reference/webmcp";
import { shopDay } from "#lib/format.ts";
import { listOrders, type OrderList } from "#medusa/orders.ts";
import { readSession } from "#medusa/session.ts";

export interface History extends OrderList {
  from?: { date: string; said: string };
  to?: { date: string; said: string };
}

/** The one query behind both the orders page and `get_order_history`. */
export async function readHistory(
  days: { from?: string; to?: string },
  maxAge: number,
): Promise<Result<History>> {
  const range: Omit<History, keyof OrderList> = {};
  for (const field of ["from", "to"] as const) {
    const typed = days[field];
    if (typed === undefined) continue;
    const read = readDate(typed, { field, today: shopDay(new Date()), prefer: "past" });
    if (!read.ok) return read;
    range[field] = read;
  }
  const { from, to } = range;
  if (from && to && from.date > to.date) {
    return fail(
      "invalid_input",
      `The first day, ${from.said}, is after the last, ${to.said}. Swap them, or give the years.`,
    );
  }

  const listed = await listOrders(await readSession(), maxAge);
  if (!listed.ok) return listed;
  const orders = listed.orders.filter(
    ({ date }) => date >= (from?.date ?? date) && date <= (to?.date ?? date),
  );
  return ok({ orders, isGuest: listed.isGuest, from, to });
}
