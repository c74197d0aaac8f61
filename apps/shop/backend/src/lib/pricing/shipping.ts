import type { CalculatedPriceSet, MedusaContainer, ShippingOptionDTO } from "@medusajs/framework/types";
import { ContainerRegistrationKeys, Modules } from "@medusajs/framework/utils";
import type { PricedCart } from "./priced-cart.ts";
import { calculatePrices, isPriceOf } from "./variants.ts";

export interface ShippingOffer {
  option: ShippingOptionDTO;
  price: CalculatedPriceSet;
}

/** The flat-rate options that reach this cart's address, with what each costs it now. */
export async function priceShipping(container: MedusaContainer, cart: PricedCart): Promise<ShippingOffer[]> {
  const linked = async (
    entity: string,
    field: string,
    filters: Record<string, unknown>,
  ): Promise<string[]> => {
    const { data } = await container
      .resolve(ContainerRegistrationKeys.QUERY)
      .graph({ entity, fields: [field], filters });
    return data.map((link: Record<string, unknown>) => String(link[field]));
  };
  const locations = await linked("sales_channel_location", "stock_location_id", {
    sales_channel_id: cart.sales_channel_id,
  });
  const sets = await linked("location_fulfillment_set", "fulfillment_set_id", {
    stock_location_id: locations,
  });
  if (sets.length === 0) return [];

  const { country_code, province, city, postal_code } = cart.shipping_address ?? {};
  const options = await container.resolve(Modules.FULFILLMENT).listShippingOptionsForContext(
    {
      fulfillment_set_id: sets,
      price_type: "flat",
      address: { country_code, province_code: province, city, postal_expression: postal_code },
      context: { is_return: "false", enabled_in_store: "true" },
    },
    { relations: ["type"] },
  );
  if (options.length === 0) return [];

  const { data: links }: { data: { shipping_option_id: string; price_set_id: string }[] } = await container
    .resolve(ContainerRegistrationKeys.QUERY)
    .graph({
      entity: "shipping_option_price_set",
      fields: ["shipping_option_id", "price_set_id"],
      filters: { shipping_option_id: options.map(({ id }) => id) },
    });
  const prices = await calculatePrices(
    container,
    links.map(({ price_set_id }) => price_set_id),
    cart,
  );
  return links.flatMap(({ shipping_option_id, price_set_id }) => {
    const option = options.find(({ id }) => id === shipping_option_id);
    const price = prices.get(price_set_id);
    return option && price ? [{ option, price }] : [];
  });
}

export async function hasShippingChanged(container: MedusaContainer, cart: PricedCart): Promise<boolean> {
  if (!cart.shipping_methods?.length) return false;
  const offers = await priceShipping(container, cart);
  return !cart.shipping_methods.every(({ shipping_option_id, name, amount, is_tax_inclusive }) =>
    offers.some(
      ({ option, price }) =>
        option.id === shipping_option_id &&
        option.name === name &&
        isPriceOf(price, amount, is_tax_inclusive),
    ),
  );
}
