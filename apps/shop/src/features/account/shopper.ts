import type { Shopper } from "#lib/types.ts";
import { getCart } from "#medusa/cart.ts";
import { getCustomer } from "#medusa/customers.ts";
import { readSession } from "#medusa/session.ts";

export async function readShopper(): Promise<Shopper> {
  const session = await readSession();
  const [cart, account] = await Promise.all([getCart(session), getCustomer(session)]);
  const shopper: Shopper = {};
  if (cart.ok) shopper.cart = cart.cart;
  if (account.ok) shopper.customer = account.customer;
  else if (account.code === "unauthorized") shopper.customer = null;
  return shopper;
}
