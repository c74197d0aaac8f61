import { copyFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import type { Command } from "../launcher/processes.ts";
import { ROOT } from "../launcher/settings.ts";
import { node } from "./next.ts";
import type { Context, Service } from "./service.ts";

const SOURCE = "apps/shop/backend";
const COMPILED = `${SOURCE}/.medusa/server`;

function cli({ env }: Context, ...args: string[]): Command {
  const secret = env.SITE_SECRET ?? "";
  return {
    ...node("node_modules/@medusajs/cli/cli.js", ...args),
    cwd: COMPILED,
    env: {
      NODE_ENV: "production",
      MEDUSA_DISABLE_TELEMETRY: "true",
      JWT_SECRET: secret,
      COOKIE_SECRET: secret,
    },
  };
}

export const medusa: Service = {
  name: "medusa",
  summary: "The shop's commerce backend",
  workspace: "@webmcp-reference/shop-backend",
  portOffset: 5,
  internal: true,
  build: {
    inputs: [SOURCE],
    isBrief: true,
    output: `${COMPILED}/package.json`,
    // Plain tsc, because `medusa build` needs an older TypeScript and also bundles the admin dashboard.
    async run({ run }) {
      // Medusa loads every route file it finds, so none may outlive its source.
      rmSync(join(ROOT, COMPILED, "src"), { recursive: true, force: true });
      const fileByFile = ["--noEmit", "false", "--noCheck", "--noResolve"];
      await run("build", node("node_modules/typescript/bin/tsc", "-p", SOURCE, ...fileByFile));
      copyFileSync(join(ROOT, SOURCE, "package.json"), join(ROOT, COMPILED, "package.json"));
    },
  },
  database: {
    inputs: ["package.json", "src/migration-scripts", "src/modules", "src/seed"].map(
      (path) => `${SOURCE}/${path}`,
    ),
    // The storefront keeps its own search index, so Medusa's has nothing to migrate.
    migrate: (context) =>
      context.run("migrate", cli(context, "db:migrate", "--execute-safe-links", "--skip-search")),
    seed: (context) => context.run("seed", cli(context, "exec", "./src/scripts/seed.js")),
  },
  serve: (context) => cli(context, "start", "--host", context.bind),
  readyPath: "/health",
};
