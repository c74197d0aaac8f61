import { nextBuild, node, staticServer } from "./next.ts";
import type { Service } from "./service.ts";

const build = nextBuild("newspaper");

export const newspaper: Service = {
  name: "newspaper",
  summary: "A front page that your agent fills; no server, no storage",
  portOffset: 3,
  build: {
    inputs: build.inputs,
    settings: ["WEBMCP_ORIGIN_TRIAL_TOKEN", "WEBMCP_MODEL_ORIGINS"],
    output: "apps/newspaper/out/index.html",
    async run(context) {
      await build.run(context);
      await context.run("fonts", node("apps/newspaper/point-styles-at-fonts.ts"));
      await context.run("policy", node("apps/newspaper/add-content-policy.ts"));
    },
  },
  serve: (context) => staticServer("newspaper", context),
};
