import { join } from "node:path";
import { environmentOf } from "@webmcp-reference/site-checks/config";
import { execaNode } from "execa";
import { Problem } from "../launcher/progress.ts";

/** One server for all the suites of a run, so that each seed is made once. `siteConfig` finds it by its variable. */
export async function startSharedPostgres(): Promise<AsyncDisposable> {
  const server = execaNode(join(import.meta.dirname, "serve-postgres.ts"), {
    env: environmentOf("shared"),
    stdio: ["ignore", "ignore", "inherit"],
    reject: false,
  });
  const url = await server.getOneMessage().catch(() => {
    throw new Problem("The tests' PostgreSQL did not start. The reason is above.");
  });
  process.env.WEBMCP_TEST_POSTGRES = url as string;
  return {
    async [Symbol.asyncDispose]() {
      server.kill();
      await server;
    },
  };
}
