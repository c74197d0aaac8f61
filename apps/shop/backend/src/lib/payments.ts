import type { MedusaContainer } from "@medusajs/framework/types";
import { ContainerRegistrationKeys, MathBN, Modules } from "@medusajs/framework/utils";
import {
  createPaymentSessionsWorkflow,
  refreshPaymentCollectionForCartWorkflow,
} from "@medusajs/medusa/core-flows";
import type { Cart } from "./carts.ts";

/** Authorises every payment and moves no money. */
export const PAYMENT_PROVIDER = "pp_system_default";

export async function findCollectionId(
  container: MedusaContainer,
  cartId: string,
): Promise<string | undefined> {
  const { data } = await container.resolve(ContainerRegistrationKeys.QUERY).graph({
    entity: "cart_payment_collection",
    fields: ["payment_collection_id"],
    filters: { cart_id: cartId },
  });
  return data[0]?.payment_collection_id;
}

/** Opens a payment for the total of a cart that has just been priced. */
export async function startPayment(container: MedusaContainer, cart: Cart): Promise<void> {
  const provider_id = PAYMENT_PROVIDER;
  const earlier = await findCollectionId(container, cart.id);
  if (earlier) {
    // The try that left it may have had another total, and a session that must be closed.
    await refreshPaymentCollectionForCartWorkflow(container).run({ input: { cart_id: cart.id } });
    await createPaymentSessionsWorkflow(container).run({
      input: { payment_collection_id: earlier, provider_id },
    });
    return;
  }
  const payments = container.resolve(Modules.PAYMENT);
  const due = { amount: Number(cart.total), currency_code: cart.currency_code };
  const { id } = await payments.createPaymentCollections(due);
  await container
    .resolve(ContainerRegistrationKeys.LINK)
    .create({ [Modules.CART]: { cart_id: cart.id }, [Modules.PAYMENT]: { payment_collection_id: id } });
  await payments.createPaymentSession(id, { ...due, provider_id, data: {} });
}

const sumOf = (parts: { amount: unknown }[] = []): number =>
  MathBN.sum(0, ...parts.map(({ amount }) => Number(amount))).toNumber();

/** Releases or refunds whatever has not been yet, or throws. Gives all that the payer has got back. */
export async function returnPayments(container: MedusaContainer, collectionIds: string[]): Promise<number> {
  if (collectionIds.length === 0) return 0;
  const service = container.resolve(Modules.PAYMENT);
  const collections = await service.listPaymentCollections(
    { id: collectionIds },
    { relations: ["payments.captures", "payments.refunds"] },
  );
  let returned = 0;
  for (const { id, amount, canceled_at, captures, refunds } of collections.flatMap(
    ({ payments = [] }) => payments,
  )) {
    const captured = sumOf(captures);
    const owed = MathBN.sub(captured, sumOf(refunds)).toNumber();
    if (owed > 0) await service.refundPayment({ payment_id: id, amount: owed });
    if (captured === 0 && !canceled_at) await service.cancelPayment(id);
    returned += captured || Number(amount);
  }
  return returned;
}
