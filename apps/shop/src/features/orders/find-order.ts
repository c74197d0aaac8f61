import { fail, type Result } from "@webmcp-reference/webmcp";
import type { Order } from "#lib/types.ts";
import { getOrder, listOrders, SIGNING_IN_ADDS } from "#medusa/orders.ts";
import { MAX_AGE } from "#medusa/recent.ts";
import type { Session } from "#medusa/session.ts";

/** The shopper's order with this number or, given none, their latest. */
export async function findOrder(session: Session, number?: string): Promise<Result<{ order: Order }>> {
  if (number) return getOrder(session, Number(number));
  const listed = await listOrders(session, MAX_AGE.fresh);
  if (!listed.ok) return listed;
  const [latest] = listed.orders;
  if (latest) return getOrder(session, latest.number);
  return listed.isGuest
    ? fail("not_found", "No order has been placed from this browser.", { hint: SIGNING_IN_ADDS })
    : fail("not_found", "This account has no orders yet.");
}
