import { join } from "node:path";
import { defineConfig, type PlaywrightTestConfig } from "@playwright/test";
import type { Runtime } from "@webmcp-reference/testing";
import { launchOptions, lightLaunchOptions } from "./chromium.ts";

export const ROOT: string = join(import.meta.dirname, "../../..");

const PORT_OFFSETS = { guide: 0, shop: 1, booking: 2, newspaper: 3, forms: 4, medusa: 5 };
export type ServiceName = keyof typeof PORT_OFFSETS;

/** Each suite has ten ports and a data folder of its own, so it runs beside `npm start` and touches no demo data. */
const SUITES = {
  newspaper: 4200,
  forms: 4210,
  shop: 4220,
  booking: 4230,
  guide: 4240,
  bridge: 4250,
  inspector: 4260,
  bench: 4270,
  screenshots: 4280,
  slow: 4290,
  // The launcher's tests and the bench start stacks of their own, from 4300 to 4339.
  clients: 4340,
  evals: 4350,
  chat: 4360,
  // `npm run evals` has 4370.
  shared: 4380,
};
type Suite = keyof typeof SUITES;

export function siteUrl(name: ServiceName): string {
  return `http://localhost:${Number(process.env.WEBMCP_PORT_BASE) + PORT_OFFSETS[name]}`;
}

/**
 * Every test runs on native WebMCP and on the polyfill. One tagged `@once` runs on native alone.
 * The native run is in the whole browser, unless `isLight`.
 */
export function browserConfig({ isLight = false } = {}): PlaywrightTestConfig<object, { runtime: Runtime }> {
  return defineConfig<object, { runtime: Runtime }>({
    testDir: "e2e",
    workers: 1,
    forbidOnly: true,
    timeout: 90_000,
    expect: { timeout: 20_000 },
    reporter: "list",
    projects: [
      {
        name: "native",
        use: { runtime: "native", launchOptions: (isLight ? lightLaunchOptions : launchOptions)("native") },
      },
      {
        name: "polyfill",
        grepInvert: /@once/,
        use: { runtime: "polyfill", launchOptions: lightLaunchOptions("polyfill") },
      },
    ],
  });
}

/** The variables that point a launcher at the ports and data of `suite`. */
export function environmentOf(suite: Suite): Record<string, string | undefined> {
  // The tests wipe their databases, so they must never be pointed at anyone's own.
  const foreign = ["DATABASE", "MEDUSA_BACKEND", "REDIS", ...Object.keys(PORT_OFFSETS)];
  return {
    ...Object.fromEntries(foreign.map((name) => [`${name.toUpperCase()}_URL`, undefined])),
    WEBMCP_PORT_BASE: String(SUITES[suite]),
    WEBMCP_DATA_DIR: join(ROOT, ".data", `test-${suite}`),
  };
}

/** Points this process, and any launcher that it starts, at the ports and data of `suite`. */
export function isolate(suite: Suite): void {
  for (const [name, value] of Object.entries(environmentOf(suite))) {
    if (value === undefined) delete process.env[name];
    else process.env[name] = value;
  }
}

/** Under `npm test`, suites share a PostgreSQL and its seeds. Each still has databases of its own. */
function onSharedServer(suite: Suite): { args: string[]; env?: Record<string, string> } {
  const server = process.env.WEBMCP_TEST_POSTGRES;
  if (!server) return { args: [] };
  // Whichever suite comes first replaces a seed that is out of date.
  const names = Object.keys(PORT_OFFSETS).flatMap((name) => [
    `webmcp_${name}_seed`,
    `webmcp_${name}_${suite}`,
  ]);
  return {
    args: [`--drop=${names.join()}`],
    env: { DATABASE_URL: server, WEBMCP_DATABASE_SUFFIX: `_${suite}` },
  };
}

/** Starts `sites` through the launcher, on seed data. The first is the base URL. */
export function siteConfig(
  suite: Suite,
  sites: ServiceName[] = [suite as ServiceName],
): PlaywrightTestConfig<object, { runtime: Runtime }> {
  isolate(suite);
  const { args, env } = onSharedServer(suite);
  return {
    ...browserConfig(),
    use: { baseURL: sites[0] && siteUrl(sites[0]) },
    webServer: {
      command: `node scripts/start.ts --fresh ${[...sites, ...args].join(" ")}`,
      env,
      cwd: ROOT,
      wait: { stdout: /Ready in/ },
      timeout: 900_000,
      gracefulShutdown: { signal: "SIGINT", timeout: 10_000 },
    },
  };
}
