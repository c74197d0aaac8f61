import { createHmac, hash } from "node:crypto";
import type { MedusaContainer } from "@medusajs/framework/types";
import { ContainerRegistrationKeys, Modules } from "@medusajs/framework/utils";
import { VISITOR_MODULE, type VisitorService } from "../modules/visitor/index.ts";
import { listCartIds, listOrderIds, readCart, type Cart } from "./carts.ts";
import { inTurnForAll } from "./in-turn.ts";
import { mergeCarts } from "./merge-carts.ts";
import { listGuestOrderIds, withoutAccount } from "./orders.ts";
import { inSettledTurn } from "./recovery.ts";

/** An account is one more visitor, the same on every device. Its name is the hash of this, as a browser's is of its cookie. */
export function cartSecretOf(container: MedusaContainer, customerId: string): string {
  const { cookieSecret } = container.resolve(ContainerRegistrationKeys.CONFIG_MODULE).projectConfig.http;
  if (!cookieSecret) throw new Error("COOKIE_SECRET is not set.");
  return createHmac("sha256", cookieSecret).update(`cart of ${customerId}`).digest("hex");
}

/** Holds the turn of the visitor's open cart, so that it cannot become an order meanwhile. */
async function withOpenCart(
  container: MedusaContainer,
  visitor: string,
  job: (cart?: Cart) => Promise<void>,
): Promise<void> {
  const [id] = await listCartIds(container, visitor, 1);
  if (!id) return job();
  return inSettledTurn(container, id, async () => {
    const isOrdered = (await listOrderIds(container, [id])).length > 0;
    return job(isOrdered ? undefined : await readCart(container, id));
  });
}

/** Gives a guest's orders and cart to a customer. The guest lets go last, so it is safe to interrupt and to repeat. */
export async function handOver(
  container: MedusaContainer,
  guest: string,
  customer_id: string,
): Promise<void> {
  const account = hash("sha256", cartSecretOf(container, customer_id));
  if (guest === account) return;
  const visitors = container.resolve<VisitorService>(VISITOR_MODULE);

  async function adoptCart(brought: Cart): Promise<void> {
    const isFree =
      brought.customer_id === customer_id || (await withoutAccount(container, [brought])).length > 0;
    const isAdopted = (await listCartIds(container, account)).includes(brought.id);
    if (!isFree || isAdopted) return;
    await withOpenCart(container, account, async (own) => {
      // The cart with the latest delivery details goes on.
      if (own && !brought.email) return mergeCarts(container, { from: brought, into: own });
      if (own) await mergeCarts(container, { from: own, into: brought });
      await visitors.createVisitorCarts({ visitor: account, cart_id: brought.id });
    });
  }

  await inTurnForAll(container, [guest, account], () =>
    withOpenCart(container, guest, async (brought) => {
      const orders = (await listGuestOrderIds(container, guest)).map((id) => ({ id, customer_id }));
      if (orders.length > 0) await container.resolve(Modules.ORDER).updateOrders(orders);
      if (brought) await adoptCart(brought);
      await visitors.deleteVisitorCarts({ visitor: guest });
    }),
  );
}
