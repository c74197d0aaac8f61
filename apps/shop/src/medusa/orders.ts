import { fail, ok, type Failure, type Result } from "@webmcp-reference/webmcp";
import * as z from "zod/mini";
import type { Order, OrderSummary } from "#lib/types.ts";
import { request, SIGN_IN_FIRST } from "./client.ts";
import { listAll } from "./list-all.ts";
import {
  MedusaOrder,
  MedusaOrderSummary,
  ORDER_SUMMARY_FIELDS,
  toCents,
  toOrder,
  toOrderSummary,
} from "./purchase-shape.ts";
import { recent } from "./recent.ts";
import type { Session } from "./session.ts";

const OrderPage = z.object({ orders: z.array(MedusaOrderSummary), count: z.number() });
const OrderReply = z.object({ order: MedusaOrder });

export function alreadyShipped(number: number): Failure {
  const error = `Order ${number} has shipped, so it cannot be canceled. It can be returned within 30 days: see /returns.`;
  return fail("conflict", error, { returns: "/returns" });
}

function refusedFor(number: number): (message: string) => Failure | false {
  return (message) => {
    if (message === "No such order") {
      return fail(
        "not_found",
        `There is no order ${number} on this account. The order history lists them all.`,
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

/** The customer's orders, newest first. */
export async function listOrders(
  { token }: Session,
  maxAge: number,
): Promise<Result<{ orders: OrderSummary[] }>> {
  if (!token) return SIGN_IN_FIRST;
  return recent.orders(token, maxAge, async () => {
    const listed = await listAll(async (range) => {
      const query = { ...range, order: "-created_at", fields: ORDER_SUMMARY_FIELDS };
      const page = await request("/store/orders", { reply: OrderPage, query, token });
      return page.ok ? ok({ data: { items: page.data.orders, count: page.data.count } }) : page;
    });
    return listed.ok ? ok({ orders: listed.items.map(toOrderSummary) }) : listed;
  });
}

/** Finds an order of the signed-in customer's or, if `visitor` is given, one placed from this browser. */
export async function getOrder(
  { token, visitor }: Partial<Session>,
  number: number,
): Promise<Result<{ order: Order }>> {
  const reply = await request(`/store/order-numbers/${number}`, {
    reply: OrderReply,
    query: { visitor },
    token,
    refused: refusedFor(number),
  });
  return reply.ok ? ok({ order: toOrder(reply.data.order) }) : reply;
}

export async function cancelOrder(
  { token }: Session,
  number: number,
  approvedTotal: number,
): Promise<Result<{ refund: number }>> {
  if (!token) return SIGN_IN_FIRST;
  const reply = await request(`/store/order-numbers/${number}/cancel`, {
    reply: z.object({ refund: z.number() }),
    method: "POST",
    body: { approved_total: approvedTotal },
    token,
    refused: refusedFor(number),
  });
  return reply.ok ? ok({ refund: toCents(reply.data.refund) }) : reply;
}
