import type { MedusaContainer } from "@medusajs/framework/types";
import { ContainerRegistrationKeys, getVariantAvailability, Modules } from "@medusajs/framework/utils";

/** The lines that ask for more than can be had, each with how many can. */
export async function findShortages<Line extends { variant_id?: string; quantity: unknown }>(
  container: MedusaContainer,
  salesChannelId: string | undefined,
  lines: Line[],
): Promise<(Line & { available: number })[]> {
  const stock = await getVariantAvailability(container.resolve(ContainerRegistrationKeys.QUERY), {
    variant_ids: lines.flatMap((line) => line.variant_id ?? []),
    sales_channel_id: salesChannelId ?? "",
  });
  const short = lines
    .map((line) => ({ ...line, available: Math.max(stock[line.variant_id ?? ""]?.availability ?? 0, 0) }))
    .filter(({ available, quantity }) => available < Number(quantity));
  if (short.length === 0) return [];

  // Medusa counts the shelves even for a variant that allows backorders, or whose stock is not tracked.
  const variants = await container
    .resolve(Modules.PRODUCT)
    .listProductVariants(
      { id: short.flatMap((line) => line.variant_id ?? []) },
      { select: ["id", "manage_inventory", "allow_backorder"] },
    );
  const limited = variants.filter((variant) => variant.manage_inventory && !variant.allow_backorder);
  return short.filter((line) => limited.some(({ id }) => id === line.variant_id));
}
