import "server-only";
import { hash } from "node:crypto";
import { cookies } from "next/headers";
import { ACCOUNT_CART_COOKIE, thisBrowser, TOKEN_COOKIE } from "#lib/cookies.ts";

export interface Session {
  /** Whose cart it is: the account's while someone is signed in, and otherwise this browser's. */
  visitor: string;
  token?: string;
}

/** Who is asking. This comes from cookies alone: no action takes a cart, customer or visitor id. */
export async function readSession(): Promise<Session> {
  const jar = await cookies();
  const token = jar.get(TOKEN_COOKIE)?.value.match(/^[\w.-]+$/)?.[0];
  const secret = token && jar.get(ACCOUNT_CART_COOKIE)?.value;
  const visitor = secret ? hash("sha256", secret) : await thisBrowser.current();
  return { visitor: visitor ?? crypto.randomUUID(), token };
}
