import { nextBuild, node, staticServer } from "./next.ts";
import type { Service } from "./service.ts";

export const newspaper: Service = {
  name: "newspaper",
  summary: "A front page that your agent fills; no server, no storage",
  workspace: "@webmcp-reference/newspaper",
  portOffset: 3,
  opens: "second",
  build: {
    inputs: nextBuild("newspaper").inputs,
    settings: ["WEBMCP_ORIGIN_TRIAL_TOKEN", "WEBMCP_MODEL_ORIGINS"],
    output: "apps/newspaper/out/index.html",
    run: ({ run }) => run("build", node("apps/newspaper/build.ts")),
  },
  serve: (context) => staticServer("newspaper", context),
};
