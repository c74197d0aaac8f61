import { loadWorkshop } from "#db/workshop.ts";
import { menuOf, type Menu } from "#lib/workshop.ts";
import type { SlotQuery } from "./schemas.ts";
import { searchSlots, type Calendar } from "./search.ts";

export interface FirstView {
  menu: Menu;
  initial: Calendar;
}

/** What a page with a slot picker starts from. A link to an unknown service shows the first one. */
export async function loadFirstView(
  serviceId: unknown,
  query?: Pick<SlotQuery, "moving" | "when">,
): Promise<FirstView> {
  const menu = menuOf(await loadWorkshop());
  const service = menu.services.find(({ id }) => id === serviceId) ?? menu.services[0];
  const result = await searchSlots({ ...query, service: service?.name ?? "" });
  if (!result.ok) throw new Error(result.error);
  return { menu, initial: result.calendar };
}
