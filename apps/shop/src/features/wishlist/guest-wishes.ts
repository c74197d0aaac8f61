import { setPrivateCookie } from "@webmcp-reference/site-kit/visitor";
import { cookies } from "next/headers";
import { WISHES_COOKIE } from "#lib/cookies.ts";

/** Well within a cookie's 4 KB. */
const MAX_WISHES = 50;

/** The ids of the products that a guest asked to save, oldest first. They wait here until the guest signs in. */
export async function readGuestWishes(): Promise<string[]> {
  return (await cookies()).get(WISHES_COOKIE)?.value.match(/\w+/g)?.slice(-MAX_WISHES) ?? [];
}

export async function keepGuestWish(productId: string): Promise<void> {
  const wishes = new Set([...(await readGuestWishes()), productId]);
  await setPrivateCookie(WISHES_COOKIE, [...wishes].join("."));
}
