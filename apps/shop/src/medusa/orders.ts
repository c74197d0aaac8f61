import { fail, ok, type Failure, type Result } from "@webmcp-reference/webmcp";
import * as z from "zod/mini";
import type { Order, Progress, TrackedOrder } from "#lib/types.ts";
import { request } from "./client.ts";
import { MedusaProgress, toProgress } from "./order-shape.ts";
import { MedusaOrder, MedusaOrderSummary, toCents, toOrder, toOrderSummary } from "./purchase-shape.ts";
import { recent } from "./recent.ts";
import type { Session } from "./session.ts";

export interface OrderList {
  /** Newest first. */
  orders: TrackedOrder[];
  /** The orders are then those that this browser placed. */
  isGuest: boolean;
}

const OrdersReply = z.object({
  orders: z.array(z.extend(MedusaOrderSummary, MedusaProgress.shape)),
  is_guest: z.boolean(),
});
const OrderReply = z.object({ order: z.extend(MedusaOrder, MedusaProgress.shape) });

export const SIGNING_IN_ADDS =
  "Nobody is signed in, so only orders placed in this browser are known. " +
  "If the person signs in at /sign-in, their account's orders and a wishlist are added.";

export function alreadyShipped(number: number): Failure {
  return fail("conflict", `Order ${number} has shipped, so it cannot be canceled.`, {
    returns: "/returns",
    hint: "get_return_policy says whether it can still be returned, and how.",
  });
}

function refusedFor({ token }: Session, number: number): (message: string) => Failure | false {
  return (message) => {
    if (message === "No such order") {
      return fail(
        "not_found",
        `There is no order ${number} ${token ? "on this account" : "from this browser"}.`,
        {
          hint: token ? "get_order_history lists them all." : SIGNING_IN_ADDS,
        },
      );
    }
    if (message === "The refund failed") {
      return fail(
        "unavailable",
        `The payment for order ${number} could not be refunded. Try to cancel it again later.`,
      );
    }
    if (message.startsWith("The total"))
      return fail("conflict", `Order ${number} has changed. Look at it again.`);
    return /fulfillments must be canceled|return process/.test(message) && alreadyShipped(number);
  };
}

const keyOf = ({ token, visitor }: Session): string => token ?? visitor;

export function listOrders(session: Session, maxAge: number): Promise<Result<OrderList>> {
  const { token, visitor } = session;
  return recent.orders(keyOf(session), maxAge, async () => {
    const reply = await request("/store/order-numbers", { reply: OrdersReply, query: { visitor }, token });
    if (!reply.ok) return reply;
    const orders = reply.data.orders.map((raw) => ({ ...toOrderSummary(raw), ...toProgress(raw) }));
    return ok({ orders, isGuest: reply.data.is_guest });
  });
}

/** Finds an order of the signed-in customer's, or one that this browser placed as a guest. */
export async function getOrder(
  session: Session,
  number: number,
): Promise<Result<{ order: Order & Progress }>> {
  const reply = await request(`/store/order-numbers/${number}`, {
    reply: OrderReply,
    query: { visitor: session.visitor },
    token: session.token,
    refused: refusedFor(session, number),
  });
  if (!reply.ok) return reply;
  return ok({ order: { ...toOrder(reply.data.order), ...toProgress(reply.data.order) } });
}

export async function cancelOrder(
  session: Session,
  number: number,
  approvedTotal: number,
): Promise<Result<{ refund: number }>> {
  const reply = await request(`/store/order-numbers/${number}/cancel`, {
    reply: z.object({ refund: z.number() }),
    method: "POST",
    query: { visitor: session.visitor },
    body: { approved_total: approvedTotal },
    token: session.token,
    refused: refusedFor(session, number),
  });
  recent.orders.forget(keyOf(session));
  return reply.ok ? ok({ refund: toCents(reply.data.refund) }) : reply;
}
