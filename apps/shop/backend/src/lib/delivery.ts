import type { CustomerDTO, MedusaContainer, ValidateFulfillmentDataContext } from "@medusajs/framework/types";
import { MedusaError, Modules } from "@medusajs/framework/utils";
import type { SetDelivery } from "../api/validators.ts";
import type { Cart } from "./carts.ts";
import { inTurn } from "./in-turn.ts";
import { readPricedCart } from "./pricing/priced-cart.ts";
import { reprice, retotal } from "./pricing/refresh.ts";
import { priceShipping } from "./pricing/shipping.ts";
import { havePricesChanged } from "./pricing/variants.ts";

/** In turn, because two carts that get the same new address at once would each create a guest, and collide. */
export function findOrCreateGuest(container: MedusaContainer, email: string): Promise<CustomerDTO> {
  const customers = container.resolve(Modules.CUSTOMER);
  return inTurn(container, email, async () => {
    const [guest] = await customers.listCustomers({ email, has_account: false }, { relations: ["groups"] });
    return guest ?? customers.createCustomers({ email });
  });
}

/** Saves the address and the shipping option, and totals the cart once for both. Needs the cart's turn. */
export async function setDelivery(
  container: MedusaContainer,
  cartId: string,
  { email: typedEmail, shipping_address, option_id }: SetDelivery,
): Promise<Cart> {
  const cart = await readPricedCart(container, cartId, ["region.countries.iso_2"]);
  if (!cart.region.countries.some(({ iso_2 }) => iso_2 === shipping_address.country_code)) {
    throw new MedusaError(MedusaError.Types.INVALID_DATA, "That country is not within the cart's region");
  }
  const customer = cart.customer?.has_account
    ? cart.customer
    : await findOrCreateGuest(container, typedEmail.toLowerCase());
  const owner = { customer_id: customer.id, email: customer.has_account ? typedEmail : customer.email };

  // Asked of the cart as it is about to be, so that a refusal leaves the old address.
  const address = { ...shipping_address, id: "", created_at: new Date(), updated_at: new Date() };
  const draft = { ...cart, ...owner, customer, shipping_address: address };
  const [offers, isOutdated] = await Promise.all([
    priceShipping(container, draft),
    havePricesChanged(container, draft),
  ]);
  const offer = offers.find(({ option }) => option.id === option_id);
  if (!offer) throw new MedusaError(MedusaError.Types.INVALID_DATA, "That shipping option is not offered");
  const { option, price } = offer;
  const context: object = draft;
  const data = await container
    .resolve(Modules.FULFILLMENT)
    .validateFulfillmentData(
      option.provider_id,
      option.data ?? {},
      {},
      context as ValidateFulfillmentDataContext,
    );

  const carts = container.resolve(Modules.CART);
  const methods = cart.shipping_methods ?? [];
  const others = methods.filter((method) => method.shipping_option_id !== option.id).map(({ id }) => id);
  // The old method goes first: a crash then leaves a cart that cannot be ordered, not one that is half changed.
  if (others.length > 0) await carts.softDeleteShippingMethods(others);
  await carts.updateCarts(cartId, { ...owner, shipping_address });
  if (others.length === methods.length) {
    const method = {
      cart_id: cartId,
      shipping_option_id: option.id,
      name: option.name,
      amount: Number(price.calculated_amount),
      is_tax_inclusive: Boolean(price.is_calculated_price_tax_inclusive),
      data,
    };
    await carts.addShippingMethods(method);
  }
  return (isOutdated ? reprice : retotal)(container, await readPricedCart(container, cartId));
}
