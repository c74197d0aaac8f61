"use server";

import { defineAction, defineApproval, fail, ok, type Result } from "@webmcp-reference/webmcp";
import { refresh } from "next/cache";
import { nearMatches } from "#features/catalog/search-index.ts";
import type { Cart, OrderSummary } from "#lib/types.ts";
import { addItems } from "#medusa/cart.ts";
import { getCatalog } from "#medusa/catalog.ts";
import * as orders from "#medusa/orders.ts";
import { MAX_AGE } from "#medusa/recent.ts";
import { readSession } from "#medusa/session.ts";
import { findOrder } from "./find-order.ts";
import { readHistory, type History } from "./history.ts";
import { planReorder, type ReorderPlan } from "./plan-reorder.ts";
import { historyInput, orderInput, optionalOrderInput } from "./schemas.ts";

interface Canceled {
  order: number;
  status: "canceled";
  refund: number;
  alreadyCanceled: boolean;
}

export const getOrderHistory = defineAction(
  historyInput,
  async (input): Promise<Result<History & { hint?: string }>> => {
    const history = await readHistory(input, MAX_AGE.fresh);
    return history.ok && history.isGuest ? { ...history, hint: orders.SIGNING_IN_ADDS } : history;
  },
);

export const reorder = defineAction(
  optionalOrderInput,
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
  // Or Back would show the list from before.
  refresh();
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
