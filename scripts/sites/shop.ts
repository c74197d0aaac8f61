import { nextBuild, nextServer } from "./next.ts";
import type { Service } from "./service.ts";

const otherMedusa = process.env.MEDUSA_BACKEND_URL;

export const shop: Service = {
  name: "shop",
  summary: "A storefront on Medusa, where the agent shops and you approve",
  workspace: "@webmcp-reference/shop",
  portOffset: 1,
  needs: otherMedusa ? [] : ["medusa"],
  build: nextBuild("shop"),
  serve: (context) => ({
    ...nextServer("shop", context),
    env: { MEDUSA_BACKEND_URL: otherMedusa || (context.env.MEDUSA_URL ?? "") },
  }),
};
