import { PROGRESS_FILE } from "../launcher/settings.ts";
import { nextBuild, staticServer } from "./next.ts";
import type { Service } from "./service.ts";

export const guide: Service = {
  name: "guide",
  summary: "Start here: the sites, their patterns and the conformance matrix",
  workspace: "@webmcp-reference/guide",
  portOffset: 0,
  opens: "first",
  build: {
    ...nextBuild("guide", "turbopack"),
    // It shows the others' source, so it is stale whenever they change.
    // "packages" has the clients' results.json. Their reproductions are in an e2e folder, which counts only if named.
    inputs: ["apps", "packages", "conformance", "packages/clients/e2e"],
    output: "apps/guide/out/index.html",
  },
  serve: (context) => ({ ...staticServer("guide", context), env: { PROGRESS_FILE } }),
};
