import "server-only";
import { cookies } from "next/headers";
import { thisBrowser, TOKEN_COOKIE } from "#lib/cookies.ts";

export interface Session {
  visitor: string;
  token?: string;
}

/** Who is asking. This comes from cookies alone: no action takes a cart, customer or visitor id. */
export async function readSession(): Promise<Session> {
  return {
    visitor: (await thisBrowser.current()) ?? crypto.randomUUID(),
    token: (await cookies()).get(TOKEN_COOKIE)?.value.match(/^[\w.-]+$/)?.[0],
  };
}
