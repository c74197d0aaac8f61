import { join } from "node:path";
import type { Command } from "../launcher/processes.ts";
import { ROOT } from "../launcher/settings.ts";
import type { Build, Context } from "./service.ts";

const SHARED_SOURCE = [
  "webmcp/src",
  "webmcp/next",
  "site-kit/src",
  "forms-polyfill/src",
  "inspector/src",
  "agent/src",
].map((folder) => `packages/${folder}`);

/** Runs a script with the Node that runs the launcher. */
export function node(script: string, ...args: string[]): Command {
  return { argv: [process.execPath, join(ROOT, script), ...args] };
}

function next(app: string, ...args: string[]): Command {
  return { ...node("node_modules/next/dist/bin/next", ...args), cwd: `apps/${app}` };
}

/** Turbopack builds faster, but keeps all of Zod, which adds 70 KB to every page with tools. */
export function nextBuild(app: string, bundler: "webpack" | "turbopack" = "webpack"): Build {
  return {
    inputs: [`apps/${app}`, ...SHARED_SOURCE],
    output: `apps/${app}/.next/BUILD_ID`,
    run: ({ run }) => run("build", next(app, "build", `--${bundler}`)),
  };
}

/** Next takes its port from PORT. */
export function nextServer(app: string, { dev, bind }: Context): Command {
  return next(app, dev ? "dev" : "start", "--hostname", bind);
}

export function staticServer(app: string, context: Context): Command {
  if (context.dev) return nextServer(app, context);
  return node("scripts/static-server.ts", `apps/${app}/out`, context.bind);
}
