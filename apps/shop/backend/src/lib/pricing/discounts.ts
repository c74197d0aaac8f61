import type { ComputeActionContext, MedusaContainer } from "@medusajs/framework/types";
import { Modules } from "@medusajs/framework/utils";
import { readPricedCart, type PricedCart } from "./priced-cart.ts";

/** What Medusa's own refresh adds to a cart for a promotion's rules. */
const RULE_FIELDS = [
  "subtotal original_item_total original_item_subtotal",
  "items.product.id items.product.is_giftcard items.product.collection_id items.product.type_id",
  "items.product.weight items.product.categories.id items.product.tags.id",
  "items.variant.id items.variant.product.id items.variant.product.shipping_profile.id items.variant.material",
  "items.variant.weight items.variant.length items.variant.height items.variant.width",
  "shipping_methods.shipping_option.shipping_option_type_id shipping_methods.shipping_option.shipping_profile_id",
].flatMap((line) => line.split(" "));

const describe = (target: string, code: string | undefined, amount: unknown): string =>
  `${target} ${code} ${Number(amount).toFixed(6)}`;

const areSame = (these: string[], those: string[]): boolean =>
  these.toSorted().join() === those.toSorted().join();

/** Whether the promotions that apply now would take off anything but what the cart has. */
export async function haveDiscountsChanged(container: MedusaContainer, cart: PricedCart): Promise<boolean> {
  const promotions = container.resolve(Modules.PROMOTION);
  // A promotion that has been deleted leaves a null behind.
  const codes = (cart.promotions ?? []).flatMap((promotion) => promotion?.code ?? []);
  const given = [...(cart.items ?? []), ...(cart.shipping_methods ?? [])].flatMap(
    ({ id, adjustments = [] }) => adjustments.map(({ code, amount }) => describe(id, code, amount)),
  );
  if (codes.length === 0 && given.length === 0) {
    const automatic = await promotions.listPromotions({ is_automatic: true }, { select: ["id"], take: 1 });
    if (automatic.length === 0) return false;
  }

  const context: object = await readPricedCart(container, cart.id, RULE_FIELDS);
  const actions = await promotions.computeActions(codes, context as ComputeActionContext);
  const due = actions
    .filter((step) => step.action === "addItemAdjustment" || step.action === "addShippingMethodAdjustment")
    .map((step) => ({ ...step, target: "item_id" in step ? step.item_id : step.shipping_method_id }));
  return (
    !areSame(codes, [...new Set(due.map(({ code }) => code))]) ||
    !areSame(
      given,
      due.map(({ target, code, amount }) => describe(target, code, amount)),
    )
  );
}
