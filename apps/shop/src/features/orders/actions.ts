"use server";

import { fail, ok, parseInput, type Result } from "@webmcp-reference/webmcp";
import { nearMatches } from "#features/catalog/find.ts";
import type { Cart, OrderSummary } from "#lib/types.ts";
import { addItems } from "#medusa/cart.ts";
import { getCatalog } from "#medusa/catalog.ts";
import { SIGN_IN_FIRST } from "#medusa/client.ts";
import * as orders from "#medusa/orders.ts";
import { MAX_AGE } from "#medusa/recent.ts";
import { readSession, type Session } from "#medusa/session.ts";
import { readHistory, type History } from "./history.ts";
import { planReorder, type ReorderPlan } from "./plan-reorder.ts";
import { CancelInput, OrderInput, ReorderInput } from "./schemas.ts";

export async function getOrderHistory(raw: unknown): Promise<Result<History>> {
  return readHistory(raw, MAX_AGE.fresh);
}

/** The customer's order with this number or, given none, their latest. */
async function findOrder(session: Session, number?: string): Promise<Result<{ order: OrderSummary }>> {
  if (!session.token) return SIGN_IN_FIRST;
  if (number) return orders.getOrder({ token: session.token }, Number(number));
  const listed = await orders.listOrders(session, MAX_AGE.fresh);
  if (!listed.ok) return listed;
  const [order] = listed.orders;
  return order ? ok({ order }) : fail("not_found", "This account has no orders yet.");
}

export async function reorder(raw: unknown): Promise<Result<{ cart: Cart; order: number } & ReorderPlan>> {
  const parsed = parseInput(ReorderInput, raw);
  if (!parsed.ok) return parsed;
  const session = await readSession();
  const [found, catalog] = await Promise.all([
    findOrder(session, parsed.input.order),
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
}

export async function quoteCancellation(raw: unknown): Promise<Result<{ order: OrderSummary }>> {
  const parsed = parseInput(OrderInput, raw);
  if (!parsed.ok) return parsed;
  const found = await findOrder(await readSession(), parsed.input.order);
  return found.ok && found.order.status === "shipped" ? orders.alreadyShipped(found.order.number) : found;
}

export async function cancelOrder(raw: unknown): Promise<Result<{ refund: number }>> {
  const parsed = parseInput(CancelInput, raw);
  if (!parsed.ok) return parsed;
  return orders.cancelOrder(await readSession(), Number(parsed.input.order), parsed.input.total);
}
