import { defineTool, ok } from "@webmcp-reference/webmcp";
import * as z from "zod/mini";
import { CHANGE_RULE, dollars, WORKSHOP_ZONE } from "#lib/policy.ts";
import { listServices } from "./actions.ts";

export const listServicesTool = defineTool({
  name: "list_services",
  title: "List the workshop's services",
  description: "Lists the bicycle workshop's services, with length, price and who does them.",
  input: z.object({}),
  annotations: { readOnlyHint: true, untrustedContentHint: false, consequentialHint: false },
  async execute() {
    const menu = await listServices();
    if (!menu.ok) return menu;
    const services = menu.services.map(({ name, summary, minutes, priceCents, staff }) => ({
      name,
      summary,
      minutes,
      price: dollars(priceCents),
      staff: staff.map((mechanic) => mechanic.name.split(" ")[0]),
    }));
    return ok({ services, timeZone: WORKSHOP_ZONE, changes: CHANGE_RULE });
  },
});
