import { nextBuild, nextServer, node } from "./next.ts";
import type { Context, Service } from "./service.ts";

const script =
  (task: string) =>
  ({ run }: Context): Promise<void> =>
    run(task, node(`apps/booking/src/db/${task}.ts`));

export const booking: Service = {
  name: "booking",
  summary: "Workshop appointments, and a widget for other origins to frame",
  workspace: "@webmcp-reference/booking",
  portOffset: 2,
  build: nextBuild("booking"),
  database: {
    inputs: ["apps/booking/migrations", "apps/booking/src/db/seed-data.ts"],
    extensions: ["btree_gist"],
    migrate: script("migrate"),
    seed: script("seed"),
    // The sample bookings follow today's date.
    onStart: script("seed"),
  },
  serve: (context) => nextServer("booking", context),
};
