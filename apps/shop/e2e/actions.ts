import type { APIRequestContext } from "@playwright/test";
import { actionResult, builtActions } from "@webmcp-reference/site-checks";
import { DELIVERY } from "./main-journey.ts";

const PAGE_OF: Record<string, string> = {
  signIn: "/sign-in",
  signUp: "/sign-up",
  signOut: "/orders",
  wishAsGuest: "/products/brass-bell",
  writeReview: "/products/brass-bell",
};

function encode(input: unknown) {
  if (!(input instanceof URLSearchParams)) return { data: Buffer.from(JSON.stringify([input])) };
  const multipart = new FormData();
  for (const [name, value] of input) multipart.append(`_1_${name}`, value);
  // The list of arguments goes last: the server reads the fields the moment it arrives.
  multipart.append("0", '[null,"$K1"]');
  return { multipart };
}

/** Calls an action as React does, with the cookies of `client` and none of the page's checks. */
export async function act(
  client: APIRequestContext,
  name: string,
  input?: unknown,
  origin = "",
  actions = builtActions("shop"),
) {
  const response = await client.post(origin + (PAGE_OF[name] ?? "/cart"), {
    headers: { "next-action": actions.get(name)!.id, accept: "text/x-component" },
    ...encode(input),
    maxRedirects: 0,
    timeout: 0,
  });
  const redirect = response.headers()["x-action-redirect"];
  if (redirect) return { ok: true, redirect: redirect.split(";")[0] };
  return actionResult(await response.text());
}

export async function fillCheckout(client: APIRequestContext, product = "Brass Bell") {
  await act(client, "addToCart", { product });
  await act(client, "setDelivery", DELIVERY);
}

export async function buy(client: APIRequestContext, product?: string) {
  await fillCheckout(client, product);
  const { token } = await act(client, "quoteOrder", {});
  const { done } = await act(client, "placeOrder", token);
  return done && { number: done.order, total: done.total };
}

export async function cancel(client: APIRequestContext, order: number) {
  const quote = await act(client, "quoteCancellation", { order });
  return quote.token ? act(client, "cancelOrder", quote.token) : quote;
}

export async function signUp(client: APIRequestContext, name = "Casey") {
  const login = { email: `${crypto.randomUUID()}@example.com`, password: "long enough" };
  await act(client, "signUp", { ...login, name });
  return login;
}

export const DEMO_LOGIN = { email: "robin@example.com", password: "ride-all-year" };
