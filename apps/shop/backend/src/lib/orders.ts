import type { MedusaStoreRequest } from "@medusajs/framework/http";
import type { MedusaContainer, OrderDetailDTO, OrderDTO } from "@medusajs/framework/types";
import { MedusaError, Modules } from "@medusajs/framework/utils";
import { getOrderDetailWorkflow, getOrdersListWorkflow } from "@medusajs/medusa/core-flows";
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
async function listUnfinishedOrderIds(container: MedusaContainer): Promise<string[]> {
  const placing = await unfinished(container).listUnfinishedWorks({ kind: "completion" });
  return orderIdsFrom(
    container,
    placing.map(({ id }) => id),
  );
}

/** Those of these carts or orders that belong to no account. Medusa makes a customer for a guest's address too. */
export async function withoutAccount<Owned extends { customer_id?: string | null }>(
  container: MedusaContainer,
  all: Owned[],
): Promise<Owned[]> {
  const id = all.flatMap(({ customer_id }) => customer_id ?? []);
  if (id.length === 0) return all;
  const accounts = await container
    .resolve(Modules.CUSTOMER)
    .listCustomers({ id, has_account: true }, { select: ["id"] });
  return all.filter(({ customer_id }) => !accounts.some((account) => account.id === customer_id));
}

/** What this browser ordered as a guest. An account's order takes the account's token, wherever it was placed. */
export async function listGuestOrderIds(container: MedusaContainer, visitor?: string): Promise<string[]> {
  const id = visitor ? await listOrderIds(container, await listCartIds(container, visitor)) : [];
  if (id.length === 0) return [];
  const orders = await container.resolve(Modules.ORDER).listOrders({ id }, { select: ["id", "customer_id"] });
  return (await withoutAccount(container, orders)).map((order) => order.id);
}

const SUMMARY_FIELDS = "display_id created_at total items.* shipping_methods.name fulfillments.shipped_at";

/** The customer's orders or, if nobody is signed in, the guest's. Newest first. */
export async function listOwnOrders(req: MedusaStoreRequest): Promise<OrderDTO[]> {
  const customer_id = req.auth_context?.actor_id;
  const guests = customer_id ? [] : await listGuestOrderIds(req.scope, visitorOf(req));
  if (!customer_id && guests.length === 0) return [];
  const filters = customer_id ? { customer_id, is_draft_order: false } : { id: guests };
  // Asked before and after, since an order may be begun or undone while the list is read.
  const hidden = await listUnfinishedOrderIds(req.scope);
  const { result } = await getOrdersListWorkflow(req.scope).run({
    input: { fields: SUMMARY_FIELDS.split(" "), variables: { filters, order: { created_at: "DESC" } } },
  });
  hidden.push(...(await listUnfinishedOrderIds(req.scope)));
  return (Array.isArray(result) ? result : result.rows).filter(({ id }) => !hidden.includes(id));
}

function visitorOf({ query: { visitor } }: Pick<MedusaStoreRequest, "query">): string | undefined {
  return typeof visitor === "string" ? visitor : undefined;
}

/**
 * Order numbers are easy to guess, so an order is found only for its customer, or for the browser that placed it
 * as a guest. Someone else's order looks exactly like one that does not exist.
 */
export async function requireOwnOrderId(req: MedusaStoreRequest): Promise<string> {
  const find = async (whose: Record<string, unknown>): Promise<string | undefined> => {
    // The owner is part of the search, because every copy of the demo customer has an order 4.
    const filter: Record<string, unknown> = { ...whose, display_id: Number(req.params.number) };
    const [order] = await req.scope.resolve(Modules.ORDER).listOrders(filter, { select: ["id"] });
    return order?.id;
  };

  const customerId = req.auth_context?.actor_id;
  const own = customerId && (await find({ customer_id: customerId }));
  if (own && !(await listUnfinishedOrderIds(req.scope)).includes(own)) return own;

  const placedHere = await listGuestOrderIds(req.scope, visitorOf(req));
  const found = placedHere.length > 0 && (await find({ id: placedHere }));
  if (found) return found;

  throw new MedusaError(MedusaError.Types.NOT_FOUND, "No such order");
}
