import { writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { styleText } from "node:util";
import { SERVICES } from "../sites/index.ts";
import type { Context, Service } from "../sites/service.ts";
import { openBoard } from "./board.ts";
import { buildInTurn } from "./build-in-turn.ts";
import { buildIfStale } from "./builds.ts";
import { databaseUrl, prepareDatabase } from "./databases.ts";
import { ownAddress } from "./host.ts";
import { tryLock } from "./lock.ts";
import type { Options } from "./options.ts";
import { requireFreePort } from "./ports.ts";
import { startPostgres } from "./postgres.ts";
import { runToEnd, type Command } from "./processes.ts";
import { Problem } from "./progress.ts";
import { resetDatabases } from "./reset-databases.ts";
import { secret } from "./secret.ts";
import { DATA_DIR, GIVEN_SERVER, PORT_BASE, POSTGRES_PORT, ROOT, TOOLS_DIR } from "./settings.ts";
import { asShortTask } from "./short-task.ts";
import { supervise } from "./supervise.ts";

const portOf = (service: Service): number => PORT_BASE + service.portOffset;
const urlVariable = (service: Service): string => `${service.name.toUpperCase()}_URL`;

export function urlOf(service: Service, { hostname }: Options): string {
  const host = service.internal ? "127.0.0.1" : hostname;
  return process.env[urlVariable(service)] || `http://${host}:${portOf(service)}`;
}

/** Takes the data folder, and checks the ports before any slow step. */
export async function claim(servers: readonly Service[], needsPostgres: boolean): Promise<void> {
  const lock = await tryLock(DATA_DIR);
  if ("holder" in lock) {
    throw new Problem(
      `The sites are already running from this folder (process ${lock.holder}). Stop them with Ctrl-C first.`,
    );
  }
  // The servers of a launcher that was killed take a moment to follow it.
  const patienceMs = lock.wasAbandoned ? 6000 : 0;
  for (const service of servers) await requireFreePort(portOf(service), service.name, patienceMs);
  if (needsPostgres && !GIVEN_SERVER) await requireFreePort(POSTGRES_PORT, "PostgreSQL", patienceMs);
}

/** Installs, builds, migrates and starts the services side by side. Each is served once all that it needs is. */
export async function startStack(options: Options): Promise<void> {
  const needsPostgres = options.services.some((service) => service.database);
  await claim(options.services, needsPostgres);
  const show = openBoard(options.services);
  const server = needsPostgres ? openDatabases(options) : Promise.resolve("");

  const build = async (service: Service): Promise<void> => {
    if (!service.build || (options.dev && !service.internal)) return;
    show(service, "building");
    await buildIfStale(service.name, service.build, contextFor(service, options));
  };
  const { built, installed } = buildInTurn(options.services, build);

  const started = new Map<string, Promise<Command>>();
  const start = async (service: Service): Promise<Command> => {
    await built.get(service);
    show(service, "starting");
    const ownDatabase = service.database && databaseUrl(await server, service.name);
    if (service.database) {
      const onDatabase = (url: string): Context => contextFor(service, options, url);
      await prepareDatabase(await server, service.name, service.database, onDatabase, options.drop);
    }
    await Promise.all((service.needs ?? []).flatMap((name) => started.get(name) ?? []));
    const command = await serve(service, contextFor(service, options, ownDatabase));
    show(service, "ready");
    if (service.opens && !isWarmStart())
      console.log(`  The ${service.name} is open: ${styleText("cyan", urlOf(service, options))}`);
    return command;
  };
  for (const service of options.services) started.set(service.name, start(service));

  const named = [...started].map(async ([name, command]) => [name, await command]);
  const [commands] = await Promise.all([Promise.all(named), server, installed]);
  // The tests read this to reach a database, or to start a site again with other settings.
  writeFileSync(join(DATA_DIR, "stack.json"), JSON.stringify(Object.fromEntries(commands)), { mode: 0o600 });
}

/** A warm start is over before anyone could follow a link. */
const isWarmStart = (): boolean => process.uptime() < 5;

async function openDatabases(options: Options): Promise<string> {
  const server = await startPostgres();
  if (options.fresh) await resetDatabases(server, options);
  return server;
}

function contextFor(service: Service, options: Options, ownDatabase?: string): Context {
  const env = {
    ...Object.fromEntries(SERVICES.map((other) => [urlVariable(other), urlOf(other, options)])),
    ...(ownDatabase && { DATABASE_URL: ownDatabase }),
    PORT: String(portOf(service)),
    SITE_SECRET: process.env.SITE_SECRET || secret(service.name),
    NEXT_TELEMETRY_DISABLED: "1",
    // Medusa's thousands of modules are loaded four times in a first start, and Next's five.
    NODE_COMPILE_CACHE: process.env.NODE_COMPILE_CACHE ?? join(TOOLS_DIR, "compile-cache"),
  };
  return {
    env,
    dev: options.dev,
    bind: service.internal ? "127.0.0.1" : options.bind,
    port: portOf(service),
    run: (task, command) =>
      runToEnd(`${service.name}-${task}`, asShortTask({ ...command, env: { ...env, ...command.env } })),
  };
}

async function serve(service: Service, context: Context): Promise<Command> {
  const own = await service.serve(context);
  const command = { ...own, cwd: resolve(ROOT, own.cwd ?? "."), env: { ...context.env, ...own.env } };
  const probe = `http://${ownAddress(context.bind)}:${context.port}${service.readyPath ?? "/"}`;
  // Any answer will do: a site that shows an error page is more use than a launcher that waits.
  const isReady = (): Promise<boolean> =>
    fetch(probe, { signal: AbortSignal.timeout(60_000) })
      .then((response) => response.arrayBuffer())
      .then(Boolean, () => false);
  await supervise(service.name, command, isReady);
  return command;
}
