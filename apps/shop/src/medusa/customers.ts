import { fail, ok, type Failure, type Result } from "@webmcp-reference/webmcp";
import * as z from "zod/mini";
import type { Customer } from "#lib/types.ts";
import { request, SIGN_IN_FIRST } from "./client.ts";
import type { Session } from "./session.ts";

interface Login {
  email: string;
  password: string;
}

const Token = z.object({ token: z.string() });
const Wishlist = z.object({ product_ids: z.array(z.string()) });
const CustomerReply = z.object({
  customer: z.object({
    email: z.string(),
    first_name: z.nullable(z.string()),
    last_name: z.nullable(z.string()),
    metadata: z.nullish(z.object({ copy_of: z.optional(z.string()) })),
  }),
});

export async function getCustomer({ token }: Session): Promise<Result<{ customer: Customer }>> {
  if (!token) return SIGN_IN_FIRST;
  const [me, wishlist] = await Promise.all([
    request("/store/customers/me", {
      reply: CustomerReply,
      query: { fields: "email,first_name,last_name,metadata" },
      token,
      // A token outlives its customer when the demo data is reset.
      refused: (message) => message.startsWith("Customer with id") && SIGN_IN_FIRST,
    }),
    request("/store/wishlist", { reply: Wishlist, token }),
  ]);
  if (!me.ok) return me;
  if (!wishlist.ok) return wishlist;
  const { email, first_name, last_name, metadata } = me.data.customer;
  const name = [first_name, last_name].filter(Boolean).join(" ");
  return ok({ customer: { email: metadata?.copy_of ?? email, name, wishlist: wishlist.data.product_ids } });
}

export async function setWished(
  { token }: Pick<Session, "token">,
  productId: string,
  wished: boolean,
): Promise<Result<{ wishlist: string[] }>> {
  if (!token) return SIGN_IN_FIRST;
  const method = wished ? "POST" : "DELETE";
  const reply = await request(`/store/wishlist/${productId}`, {
    reply: Wishlist,
    method,
    token,
    refused: (message) =>
      message.startsWith("Product with id") && fail("not_found", "That product is no longer sold."),
  });
  return reply.ok ? ok({ wishlist: reply.data.product_ids }) : reply;
}

/** Medusa merges the guest's cart with the account's, and gives the account the guest's orders. */
export async function adoptGuest({
  token,
  guest,
}: {
  token: string;
  guest?: string;
}): Promise<Result<{ cartSecret: string }>> {
  const reply = await request("/store/hand-over", {
    reply: z.object({ cart_secret: z.string() }),
    method: "POST",
    body: { guest },
    token,
    advice: "Nothing has been lost. Sign in again in a moment.",
  });
  return reply.ok ? ok({ cartSecret: reply.data.cart_secret }) : reply;
}

const noMatch = (_message: string, status: number): Failure | false =>
  status === 401 && fail("unauthorized", "That email and password do not match.");

export async function logInAsDemo(browser: string): Promise<Result<{ token: string }>> {
  const reply = await request(`/store/visitors/${browser}/demo-customer`, {
    reply: Token,
    method: "POST",
    refused: noMatch,
  });
  return reply.ok ? ok(reply.data) : reply;
}

export async function logIn({ email, password }: Login): Promise<Result<{ token: string }>> {
  const reply = await request("/auth/customer/emailpass", {
    reply: Token,
    method: "POST",
    body: { email, password },
    refused: noMatch,
  });
  return reply.ok ? ok(reply.data) : reply;
}

export async function register({
  name,
  email,
  password,
}: Login & { name: string }): Promise<Result<{ token: string }>> {
  const identity = await request("/auth/customer/emailpass/register", {
    reply: Token,
    method: "POST",
    body: { email, password },
    refused: (_message, status) =>
      status === 401 && fail("conflict", "That email has an account. Sign in instead."),
  });
  if (!identity.ok) return identity;

  const created = await request("/store/customers", {
    reply: CustomerReply,
    method: "POST",
    body: { email, first_name: name },
    token: identity.data.token,
    refused: (message) =>
      message.includes("Invalid email address") &&
      fail("invalid_input", "Use an email address without accents."),
  });
  // The token from registering names no customer yet, so a new one is needed.
  return created.ok ? logIn({ email, password }) : created;
}
