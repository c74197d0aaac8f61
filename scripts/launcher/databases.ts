import { hash } from "node:crypto";
import pg from "pg";
import type { Context, Database } from "../sites/service.ts";
import { fingerprint } from "./fingerprint.ts";
import { Problem, step } from "./progress.ts";
import { secret } from "./secret.ts";
import { DATA_DIR, GIVEN_SERVER } from "./settings.ts";

export async function query<Row extends object>(
  url: string,
  sql: string,
  values?: unknown[],
): Promise<Row[]> {
  const client = new pg.Client({ connectionString: url, connectionTimeoutMillis: 10_000 });
  // A lost connection also rejects the query below. Without a listener it would end the launcher.
  client.on("error", () => undefined);
  try {
    await client.connect();
    return (await client.query<Row>(sql, values)).rows;
  } finally {
    await client.end();
  }
}

export const databaseName = (service: string): string => `webmcp_${service}`;

export function databaseUrl(server: string, service: string): string {
  return Object.assign(new URL(server), { pathname: `/${databaseName(service)}` }).href;
}

/** What a database's comment says of it. */
interface Label {
  /** The fingerprint that it was last brought up to. */
  stamp: string;
  /** The data folder that made it. */
  maker: string;
}

/** The path counts too, because a copy of a checkout has the same secrets. */
const thisFolder = (): string => hash("sha256", `${secret("folder")} ${DATA_DIR}`);

export async function findDatabase(
  server: string,
  service: string,
): Promise<(Label & { isOurs: boolean }) | undefined> {
  const sql =
    "select coalesce(shobj_description(oid, 'pg_database'), '') as comment from pg_database where datname = $1";
  const [found] = await query<{ comment: string }>(server, sql, [databaseName(service)]);
  if (!found) return undefined;
  const [, stamp = "", maker = ""] = /^(\w*) ?(\w*)$/.exec(found.comment) ?? [];
  // The server that the launcher starts lies in the data folder, with all that it holds.
  return { stamp, maker, isOurs: !GIVEN_SERVER || maker === thisFolder() };
}

async function label(server: string, service: string, { stamp, maker }: Label): Promise<void> {
  await query(server, `comment on database ${databaseName(service)} is '${stamp} ${maker}'`);
}

export async function dropDatabase(server: string, service: string): Promise<void> {
  await query(server, `drop database if exists ${databaseName(service)} with (force)`);
}

/**
 * Brings a service's database up to date. A new one is a copy of a seeded template, and copying is
 * atomic: a start that is killed halfway leaves a whole database or none.
 */
export async function prepareDatabase(
  server: string,
  service: string,
  database: Database,
  contextFor: (databaseUrl: string) => Context,
  drop: string[],
): Promise<void> {
  const stamp = fingerprint(database.inputs);
  const live = contextFor(databaseUrl(server, service));
  const found = await findDatabase(server, service);

  if (!found) {
    const template = `${service}_seed`;
    if (await clearIfStale(server, template, stamp, drop)) {
      await query(server, `create database ${databaseName(template)}`);
      await label(server, template, { stamp: "", maker: thisFolder() });
      const context = contextFor(databaseUrl(server, template));
      await step(`Migrating ${service}`, () => database.migrate(context));
      await step(`Seeding ${service}`, () => database.seed(context));
      await label(server, template, { stamp, maker: thisFolder() });
    }
    await query(server, `create database ${databaseName(service)} template ${databaseName(template)}`);
  } else if (found.stamp !== stamp) {
    await step(`Migrating ${service}`, () => database.migrate(live));
  }
  // Using a database does not make it this folder's.
  await label(server, service, { stamp, maker: found?.maker ?? thisFolder() });
  await database.onStart?.(live);
}

/** Drops a template that holds another seed than `stamp`, and says whether a new one is needed. */
async function clearIfStale(
  server: string,
  template: string,
  stamp: string,
  drop: string[],
): Promise<boolean> {
  const found = await findDatabase(server, template);
  if (found?.stamp === stamp) return false;
  const name = databaseName(template);
  if (found && !found.isOurs && !drop.includes(name)) {
    throw new Problem(
      `${name} on ${new URL(server).host} holds another seed, and this data folder has no record of making it. ` +
        `Unset DATABASE_URL, or start with --drop=${name} to replace it.`,
    );
  }
  await dropDatabase(server, template);
  return true;
}
