import { randomUUID } from "node:crypto";
import type { CustomerDTO, MedusaContainer } from "@medusajs/framework/types";
import { MedusaError, Modules } from "@medusajs/framework/utils";
import { copyOrder } from "./copy-order.ts";
import { inTurn } from "./in-turn.ts";

export const DEMO_EMAIL = "robin@example.com";
const SEEDED_ORDERS = 4;

/** The seeded customer. Everyone knows the password, so the account itself is never used. */
export async function findOriginal(container: MedusaContainer): Promise<CustomerDTO | undefined> {
  const [original] = await container
    .resolve(Modules.CUSTOMER)
    .listCustomers({ email: DEMO_EMAIL, has_account: true });
  return original;
}

/** The id of this visitor's own copy of the demo customer, which is made the first time. */
export async function ownDemoCustomer(container: MedusaContainer, visitor: string): Promise<string> {
  const original = await findOriginal(container);
  if (!original) throw new MedusaError(MedusaError.Types.UNAUTHORIZED, "This shop has no demo customer");
  const customers = container.resolve(Modules.CUSTOMER);
  // Two accounts cannot have one address.
  const email = DEMO_EMAIL.replace("@", `+${visitor.slice(0, 32)}@`);

  return inTurn(container, email, async () => {
    const [existing] = await customers.listCustomers({ email, has_account: true });
    if (existing) return existing.id;

    const id = `cus_${randomUUID()}`;
    const seeded = await container
      .resolve(Modules.ORDER)
      .listOrders(
        { customer_id: original.id },
        { select: ["id"], order: { display_id: "ASC" }, take: SEEDED_ORDERS },
      );
    await Promise.all(seeded.map((order) => copyOrder(container, order.id, id)));

    // Last, so that nobody signs in to half a history.
    const { first_name, last_name } = original;
    const copy = { id, email, first_name, last_name, has_account: true, metadata: { copy_of: DEMO_EMAIL } };
    return (await customers.createCustomers(copy)).id;
  });
}
