import type { AuthenticatedMedusaRequest } from "@medusajs/framework/http";
import type { MedusaContainer, OrderDetailDTO } from "@medusajs/framework/types";
import { MedusaError, Modules } from "@medusajs/framework/utils";
import { getOrderDetailWorkflow } from "@medusajs/medusa/core-flows";
import { unfinished } from "../modules/unfinished/service.ts";
import { listCartIds, listOrderIds, PURCHASE_FIELDS } from "./carts.ts";
import { orderIdsFrom } from "./undo-completion.ts";

export async function readOrder(container: MedusaContainer, id: string): Promise<OrderDetailDTO> {
  const { result } = await getOrderDetailWorkflow(container).run({
    input: { order_id: id, fields: [...PURCHASE_FIELDS, "display_id", "created_at", "status"] },
  });
  return result;
}

/** These may yet be undone, so no page may thank anyone for them. */
export async function listUnfinishedOrderIds(container: MedusaContainer): Promise<string[]> {
  const placing = await unfinished(container).listUnfinishedWorks({ kind: "completion" });
  return orderIdsFrom(
    container,
    placing.map(({ id }) => id),
  );
}

/**
 * Order numbers are easy to guess, so an order is found only for its customer or, when `visitor` is given,
 * for the browser that placed it. Someone else's order looks exactly like one that does not exist.
 */
export async function requireOwnOrderId(req: AuthenticatedMedusaRequest, visitor?: string): Promise<string> {
  const find = async (whose: Record<string, unknown>): Promise<string | undefined> => {
    // The owner is part of the search, because every copy of the demo customer has an order 4.
    const filter: Record<string, unknown> = { ...whose, display_id: Number(req.params.number) };
    const [order] = await req.scope.resolve(Modules.ORDER).listOrders(filter, { select: ["id"] });
    return order?.id;
  };

  const customerId = req.auth_context?.actor_id;
  const own = customerId && (await find({ customer_id: customerId }));
  if (own && !(await listUnfinishedOrderIds(req.scope)).includes(own)) return own;

  const placedHere = visitor ? await listOrderIds(req.scope, await listCartIds(req.scope, visitor)) : [];
  const found = placedHere.length > 0 && (await find({ id: placedHere }));
  if (found) return found;

  throw new MedusaError(MedusaError.Types.NOT_FOUND, "No such order");
}
