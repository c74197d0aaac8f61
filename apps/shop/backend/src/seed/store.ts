import type { MedusaContainer } from "@medusajs/framework/types";
import { ContainerRegistrationKeys, Modules } from "@medusajs/framework/utils";
import {
  createRegionsWorkflow,
  createShippingOptionsWorkflow,
  createStockLocationsWorkflow,
  createTaxRegionsWorkflow,
  linkSalesChannelsToApiKeyWorkflow,
  linkSalesChannelsToStockLocationWorkflow,
  updateStoresWorkflow,
} from "@medusajs/medusa/core-flows";
import { PAYMENT_PROVIDER } from "../lib/payments.ts";

/** A publishable key is no secret. A fixed one lets the storefront start with no settings. */
const PUBLISHABLE_KEY = "pk_larch_and_spoke";
const FULFILLMENT_PROVIDER = "manual_manual";

const SHIPPING = [
  { name: "Standard", description: "3 to 5 business days", amount: 8 },
  { name: "Express", description: "Next business day", amount: 19 },
];

export type SeededStore = {
  salesChannelId: string;
  locationId: string;
  shippingProfileId: string;
  standardShippingId: string;
};

export function only<T>(records: T[]): T {
  const [record] = records;
  if (record === undefined) throw new Error("The seed expected a record that Medusa did not return");
  return record;
}

export async function seedStore(container: MedusaContainer): Promise<SeededStore> {
  const salesChannelId = (
    await container.resolve(Modules.SALES_CHANNEL).createSalesChannels({ name: "Web shop" })
  ).id;
  const { result: regions } = await createRegionsWorkflow(container).run({
    input: {
      regions: [
        {
          name: "United States",
          currency_code: "usd",
          countries: ["us"],
          payment_providers: [PAYMENT_PROVIDER],
        },
      ],
    },
  });
  await updateStoresWorkflow(container).run({
    input: {
      selector: {},
      update: {
        name: "Larch & Spoke",
        supported_currencies: [{ currency_code: "usd", is_default: true }],
        default_sales_channel_id: salesChannelId,
        default_region_id: only(regions).id,
      },
    },
  });
  await createTaxRegionsWorkflow(container).run({
    input: [
      {
        country_code: "us",
        provider_id: "tp_system",
        default_tax_rate: { name: "Demo tax", code: "DEMO", rate: 6 },
      },
    ],
  });

  const key = await container
    .resolve(Modules.API_KEY)
    .createApiKeys({ title: "Storefront", type: "publishable", created_by: "seed" });
  const database = container.resolve(ContainerRegistrationKeys.PG_CONNECTION);
  await database("api_key").where({ id: key.id }).update({ token: PUBLISHABLE_KEY });
  await linkSalesChannelsToApiKeyWorkflow(container).run({ input: { id: key.id, add: [salesChannelId] } });

  const { result: locations } = await createStockLocationsWorkflow(container).run({
    input: { locations: [{ name: "Portland workshop" }] },
  });
  const locationId = only(locations).id;
  await linkSalesChannelsToStockLocationWorkflow(container).run({
    input: { id: locationId, add: [salesChannelId] },
  });

  return { salesChannelId, locationId, ...(await seedShipping(container, locationId)) };
}

async function seedShipping(
  container: MedusaContainer,
  locationId: string,
): Promise<Pick<SeededStore, "shippingProfileId" | "standardShippingId">> {
  const fulfillment = container.resolve(Modules.FULFILLMENT);
  const profile = await fulfillment.createShippingProfiles({ name: "Parcels", type: "default" });
  const set = await fulfillment.createFulfillmentSets({
    name: "Delivery",
    type: "shipping",
    service_zones: [{ name: "United States", geo_zones: [{ type: "country", country_code: "us" }] }],
  });

  const location = { [Modules.STOCK_LOCATION]: { stock_location_id: locationId } };
  await container.resolve(ContainerRegistrationKeys.LINK).create([
    { ...location, [Modules.FULFILLMENT]: { fulfillment_provider_id: FULFILLMENT_PROVIDER } },
    { ...location, [Modules.FULFILLMENT]: { fulfillment_set_id: set.id } },
  ]);

  const { result: options } = await createShippingOptionsWorkflow(container).run({
    input: SHIPPING.map(({ name, description, amount }) => ({
      name,
      price_type: "flat",
      provider_id: FULFILLMENT_PROVIDER,
      service_zone_id: only(set.service_zones).id,
      shipping_profile_id: profile.id,
      type: { label: name, description, code: name.toLowerCase() },
      prices: [{ currency_code: "usd", amount }],
      rules: [
        { attribute: "enabled_in_store", operator: "eq", value: "true" },
        { attribute: "is_return", operator: "eq", value: "false" },
      ],
    })),
  });
  const standard = only(options.filter((option) => option.name === "Standard"));
  return { shippingProfileId: profile.id, standardShippingId: standard.id };
}
