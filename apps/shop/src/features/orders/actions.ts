"use server";

import { defineAction, defineApproval, fail, ok, type Result } from "@webmcp-reference/webmcp";
import { nearMatches } from "#features/catalog/find.ts";
import type { Cart, OrderSummary } from "#lib/types.ts";
import { addItems } from "#medusa/cart.ts";
import { getCatalog } from "#medusa/catalog.ts";
import { SIGN_IN_FIRST } from "#medusa/client.ts";
import * as orders from "#medusa/orders.ts";
import { MAX_AGE } from "#medusa/recent.ts";
import { readSession, type Session } from "#medusa/session.ts";
import { readHistory } from "./history.ts";
import { planReorder, type ReorderPlan } from "./plan-reorder.ts";
import { historyInput, orderInput, reorderInput } from "./schemas.ts";

interface Canceled {
  order: number;
  status: "canceled";
  refund: number;
  alreadyCanceled: boolean;
}

export const getOrderHistory = defineAction(historyInput, async (input) => readHistory(input, MAX_AGE.fresh));

/** The customer's order with this number or, given none, their latest. */
async function findOrder(session: Session, number?: string): Promise<Result<{ order: OrderSummary }>> {
  if (!session.token) return SIGN_IN_FIRST;
  if (number) return orders.getOrder({ token: session.token }, Number(number));
  const listed = await orders.listOrders(session, MAX_AGE.fresh);
  if (!listed.ok) return listed;
  const [order] = listed.orders;
  return order ? ok({ order }) : fail("not_found", "This account has no orders yet.");
}

export const reorder = defineAction(
  reorderInput,
  async (input): Promise<Result<{ cart: Cart; order: number } & ReorderPlan>> => {
    const session = await readSession();
    const [found, catalog] = await Promise.all([
      findOrder(session, input.order),
      getCatalog(MAX_AGE.listing),
    ]);
    if (!found.ok) return found;
    if (!catalog.ok) return catalog;

    const plan = planReorder(found.order.lines, catalog.products);
    const [missing] = plan.skipped;
    if (missing && plan.items.length === 0) {
      return fail(
        missing.reason === "no longer sold" ? "not_found" : "conflict",
        `Nothing from order ${found.order.number} can be added. ${missing.product}: ${missing.reason}.`,
        { nearMatches: nearMatches(missing.product, catalog.products) },
      );
    }
    const added = await addItems(session, plan.items);
    return added.ok ? ok({ ...plan, cart: added.cart, order: found.order.number }) : added;
  },
);

async function cancel({ number, total, status }: OrderSummary): Promise<Result<Canceled>> {
  const canceled = await orders.cancelOrder(await readSession(), number, total);
  if (!canceled.ok) return canceled;
  return ok({
    order: number,
    status: "canceled",
    refund: canceled.refund,
    alreadyCanceled: status === "canceled",
  });
}

export const { quote: quoteCancellation, commit: cancelOrder } = defineApproval(orderInput, {
  async quote(input) {
    const found = await findOrder(await readSession(), input.order);
    if (!found.ok || found.order.status === "processing") return found;
    if (found.order.status === "shipped") return orders.alreadyShipped(found.order.number);
    // It is canceled already, but only Medusa knows whether its refund went through.
    const canceled = await cancel(found.order);
    return canceled.ok ? ok({ done: canceled }) : canceled;
  },
  commit: async ({ order }) => cancel(order),
  // An order is canceled only once, so the quote reports that it is done.
  find: async () => undefined,
});
