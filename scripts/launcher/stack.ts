import { writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { SERVICES } from "../sites/index.ts";
import type { Context, Service } from "../sites/service.ts";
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
import { DATA_DIR, GIVEN_SERVER, PORT_BASE, POSTGRES_PORT, ROOT } from "./settings.ts";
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

/** Builds, migrates and starts the services side by side. Each is served once all that it needs is. */
export async function startStack(options: Options): Promise<void> {
  const needsPostgres = options.services.some((service) => service.database);
  await claim(options.services, needsPostgres);
  const server = needsPostgres ? await startPostgres() : "";
  if (options.fresh) await resetDatabases(server, options);

  const started = new Map<string, Promise<Command>>();
  for (const service of options.services) {
    const needs = Promise.all((service.needs ?? []).flatMap((name) => started.get(name) ?? []));
    started.set(
      service.name,
      Promise.all([prepare(service, server, options), needs]).then(([context]) => serve(service, context)),
    );
  }
  const commands = await Promise.all([...started].map(async ([name, command]) => [name, await command]));
  // The tests read this to reach a database, or to start a site again with other settings.
  writeFileSync(join(DATA_DIR, "stack.json"), JSON.stringify(Object.fromEntries(commands)), { mode: 0o600 });
}

async function prepare(service: Service, server: string, options: Options): Promise<Context> {
  const { name, build, database } = service;
  const contextFor = (ownDatabase?: string): Context => {
    const env = {
      ...Object.fromEntries(SERVICES.map((other) => [urlVariable(other), urlOf(other, options)])),
      ...(ownDatabase && { DATABASE_URL: ownDatabase }),
      PORT: String(portOf(service)),
      SITE_SECRET: process.env.SITE_SECRET || secret(name),
      NEXT_TELEMETRY_DISABLED: "1",
    };
    return {
      env,
      dev: options.dev,
      bind: service.internal ? "127.0.0.1" : options.bind,
      port: portOf(service),
      databaseUrlOf: (other) => databaseUrl(server, other),
      run: (task, command) => runToEnd(`${name}-${task}`, { ...command, env: { ...env, ...command.env } }),
    };
  };

  const context = contextFor(database && databaseUrl(server, name));
  if (build && (service.internal || !options.dev)) await buildIfStale(name, build, context);
  if (database) await prepareDatabase(server, name, database, contextFor, options.drop);
  return context;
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
