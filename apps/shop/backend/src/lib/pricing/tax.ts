import type { ItemTaxLineDTO, MedusaContainer, ShippingTaxLineDTO } from "@medusajs/framework/types";
import { Modules } from "@medusajs/framework/utils";
import type { PricedCart } from "./priced-cart.ts";

async function calculateTaxLines(
  container: MedusaContainer,
  { items = [], shipping_methods = [], shipping_address, customer, region, currency_code }: PricedCart,
): Promise<(ItemTaxLineDTO | ShippingTaxLineDTO)[]> {
  if (!region.automatic_taxes || !shipping_address?.country_code) return [];
  const { country_code, province, address_1, address_2, city, postal_code } = shipping_address;
  const taxable = [
    ...items
      .filter((item) => !item.is_giftcard)
      .map(({ id, product_id = "", product_type_id, quantity, unit_price }) => ({
        id,
        product_id,
        product_type_id,
        quantity,
        unit_price,
        currency_code,
      })),
    ...shipping_methods.map(({ id, shipping_option_id = "", amount }) => ({
      id,
      shipping_option_id,
      unit_price: amount,
      currency_code,
    })),
  ];
  return container.resolve(Modules.TAX).getTaxLines(taxable, {
    address: { country_code, province_code: province, address_1, address_2, city, postal_code },
    customer: customer
      ? {
          id: customer.id,
          email: customer.email,
          customer_groups: customer.groups?.map(({ id }) => id) ?? [],
        }
      : undefined,
  });
}

type TaxLine = { tax_rate_id?: string; code: string; rate: number };

const describe = (target: string, { tax_rate_id, code, rate }: TaxLine): string =>
  `${target} ${tax_rate_id ?? ""} ${code} ${rate}`;

/** The lines that are due and not stored, and the ids of those that are stored and not due. */
function compare<Due extends TaxLine & { target: string }>(
  taxed: { id: string; tax_lines?: (TaxLine & { id: string })[] }[],
  allDue: Due[],
): { missing: Due[]; surplus: string[] } {
  const due = allDue.filter(({ target }) => taxed.some(({ id }) => id === target));
  const missing = new Map(due.map((line) => [describe(line.target, line), line]));
  const surplus = taxed.flatMap(({ id, tax_lines = [] }) =>
    tax_lines.filter((line) => !missing.delete(describe(id, line))).map((line) => line.id),
  );
  return { missing: [...missing.values()], surplus };
}

/** Stores the tax that is due now, and says whether that changed anything. Medusa's refresh rewrites every line. */
export async function updateTax(container: MedusaContainer, cart: PricedCart): Promise<boolean> {
  const due = (await calculateTaxLines(container, cart)).map((line) => ({
    target: "line_item_id" in line ? line.line_item_id : line.shipping_line_id,
    description: line.name,
    tax_rate_id: line.rate_id,
    code: line.code ?? "",
    rate: Number(line.rate),
    provider_id: line.provider_id,
  }));
  const onItems = compare(cart.items ?? [], due);
  const onShipping = compare(cart.shipping_methods ?? [], due);

  const carts = container.resolve(Modules.CART);
  if (onItems.surplus.length > 0) await carts.softDeleteLineItemTaxLines(onItems.surplus);
  if (onShipping.surplus.length > 0) await carts.softDeleteShippingMethodTaxLines(onShipping.surplus);
  if (onItems.missing.length > 0) {
    await carts.addLineItemTaxLines(
      onItems.missing.map(({ target, ...line }) => ({ ...line, item_id: target })),
    );
  }
  if (onShipping.missing.length > 0) {
    // Without the cart's id this method throws, although its type allows that.
    await carts.addShippingMethodTaxLines(
      cart.id,
      onShipping.missing.map(({ target, ...line }) => ({ ...line, shipping_method_id: target })),
    );
  }
  return [onItems, onShipping].some(({ missing, surplus }) => missing.length + surplus.length > 0);
}
