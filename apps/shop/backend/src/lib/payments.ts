import type { MedusaContainer } from "@medusajs/framework/types";
import { ContainerRegistrationKeys, MathBN, Modules } from "@medusajs/framework/utils";
import {
  createPaymentCollectionForCartWorkflow,
  createPaymentSessionsWorkflow,
} from "@medusajs/medusa/core-flows";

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

export async function startPayment(container: MedusaContainer, cartId: string): Promise<void> {
  const collectionId =
    (await findCollectionId(container, cartId)) ??
    (await createPaymentCollectionForCartWorkflow(container).run({ input: { cart_id: cartId } })).result.id;

  await createPaymentSessionsWorkflow(container).run({
    input: { payment_collection_id: collectionId, provider_id: PAYMENT_PROVIDER },
  });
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
