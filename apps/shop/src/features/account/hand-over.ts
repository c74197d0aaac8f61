import { endVisit, setPrivateCookie } from "@webmcp-reference/site-kit/visitor";
import { ok, type Result } from "@webmcp-reference/webmcp";
import { cookies } from "next/headers";
import { readGuestWishes } from "#features/wishlist/guest-wishes.ts";
import { ACCOUNT_CART_COOKIE, thisBrowser, TOKEN_COOKIE, WISHES_COOKIE } from "#lib/cookies.ts";
import { adoptGuest, getCustomer, setWished } from "#medusa/customers.ts";
import { readSession } from "#medusa/session.ts";

/** As long as Medusa's token lasts. */
const SIGNED_IN_DAYS = 7;

/** Signs this browser in. A guest's cart, orders and wishes go to the account. Another account's never do. */
export async function handOver(token: string): Promise<Result> {
  const jar = await cookies();
  const before = await readSession();
  const previous = await getCustomer(before);
  if (!previous.ok && previous.code !== "unauthorized") return previous;
  const wasGuest = !previous.ok;

  // The cookies change last. If a step fails the guest is still a guest, and signing in again repeats it safely.
  for (const productId of wasGuest ? await readGuestWishes() : []) {
    const saved = await setWished({ token }, productId, true);
    if (!saved.ok && saved.code !== "not_found") return saved;
  }
  const adopted = await adoptGuest({ token, guest: wasGuest ? before.visitor : undefined });
  if (!adopted.ok) return adopted;

  if (!wasGuest && adopted.cartSecret !== jar.get(ACCOUNT_CART_COOKIE)?.value) await forgetPerson();
  jar.delete(WISHES_COOKIE);
  await setPrivateCookie(TOKEN_COOKIE, token, SIGNED_IN_DAYS);
  await setPrivateCookie(ACCOUNT_CART_COOKIE, adopted.cartSecret, SIGNED_IN_DAYS);
  return ok({});
}

/** Leaves the next person at this computer nothing of the last, in any tab. */
export async function forgetPerson(): Promise<void> {
  const jar = await cookies();
  for (const name of [TOKEN_COOKIE, ACCOUNT_CART_COOKIE, WISHES_COOKIE]) jar.delete(name);
  await thisBrowser.replace();
  await endVisit("shop");
}
