import { nextBuild, nextServer, node } from "./next.ts";
import type { Service } from "./service.ts";

export const forms: Service = {
  name: "forms",
  summary: "A support desk whose tools are HTML forms",
  workspace: "@webmcp-reference/forms",
  portOffset: 4,
  build: nextBuild("forms"),
  database: {
    inputs: ["apps/forms/migrations", "apps/forms/src/db/seed.ts"],
    migrate: ({ run }) => run("migrate", node("apps/forms/src/db/migrate.ts")),
    seed: ({ run }) => run("seed", node("apps/forms/src/db/seed.ts")),
  },
  serve: (context) => nextServer("forms", context),
};
