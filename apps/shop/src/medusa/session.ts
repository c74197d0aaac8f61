import "server-only";
import { hash } from "node:crypto";
import { cookies } from "next/headers";
import { isVisitorId, TOKEN_COOKIE, VISITOR_COOKIE } from "#lib/cookies.ts";

export interface Session {
  /** A hash of the cookie, so that nothing that Medusa stores or logs lets anyone pose as this browser. */
  visitor: string;
  token?: string;
}

/** Who is asking. This comes from cookies alone: no action takes a cart, customer or visitor id. */
export async function readSession(): Promise<Session> {
  const jar = await cookies();
  const visitor = jar.get(VISITOR_COOKIE)?.value;
  return {
    visitor: hash("sha256", isVisitorId(visitor) ? visitor : crypto.randomUUID()),
    token: jar.get(TOKEN_COOKIE)?.value.match(/^[\w.-]+$/)?.[0],
  };
}
