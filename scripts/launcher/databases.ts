import { hash } from "node:crypto";
import pg from "pg";
import type { Context, Database } from "../sites/service.ts";
import * as advice from "./database-advice.ts";
import { fingerprint } from "./fingerprint.ts";
import { withLock } from "./lock.ts";
import { Problem, step } from "./progress.ts";
import { secret } from "./secret.ts";
import { DATA_DIR, DATABASE_SUFFIX, GIVEN_SERVER } from "./settings.ts";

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

export interface Role {
  name: string;
  isSuperuser: boolean;
  mayCreateDatabases: boolean;
}

export async function roleOf(url: string): Promise<Role> {
  const [role] = await query<Role>(
    url,
    `select rolname as name, rolsuper as "isSuperuser", rolsuper or rolcreatedb as "mayCreateDatabases"
     from pg_roles where rolname = current_user`,
  );
  if (!role) throw new Problem("The role in DATABASE_URL no longer exists.");
  return role;
}

const INSUFFICIENT_PRIVILEGE = "42501";
/** "Not supported" from PostgreSQL 15 and from providers with a list of their own, "no such file" before that. */
const NOT_AVAILABLE = ["0A000", "58P01"];

/** Runs a statement that the role may lack the right to, and then says how to grant it. */
async function administer(
  url: string,
  sql: string,
  adviceFor: (role: string, mayCreateDatabases: boolean) => string,
): Promise<void> {
  try {
    await query(url, sql);
  } catch (error) {
    if (!(error instanceof pg.DatabaseError) || error.code !== INSUFFICIENT_PRIVILEGE) throw error;
    const { name, mayCreateDatabases } = await roleOf(url);
    throw new Problem(adviceFor(name, mayCreateDatabases));
  }
}

async function createExtension(url: string, name: string): Promise<void> {
  await administer(url, `create extension if not exists ${name}`, (role) =>
    advice.mayNotCreateExtension(role, name),
  ).catch((error: pg.DatabaseError) => {
    throw NOT_AVAILABLE.includes(error.code ?? "") ? new Problem(advice.lacksExtension(name)) : error;
  });
}

export const databaseName = (service: string): string =>
  `webmcp_${service}${service.endsWith("_seed") ? "" : DATABASE_SUFFIX}`;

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
  const name = databaseName(service);
  await administer(server, `comment on database ${name} is '${stamp} ${maker}'`, (role) =>
    advice.doesNotOwn(role, name),
  );
}

export async function dropDatabase(server: string, service: string): Promise<void> {
  const name = databaseName(service);
  await administer(server, `drop database if exists ${name} with (force)`, (role) =>
    advice.doesNotOwn(role, name),
  );
}

/** A migration or a seed that waits on a lock, or on a server that has gone quiet, would otherwise wait for ever. */
function withTimeLimit(context: Context): Context {
  const seconds = Number(process.env.WEBMCP_MIGRATION_SECONDS?.trim() || 600);
  if (!(seconds > 0 && seconds <= 86_400)) {
    throw new Problem("WEBMCP_MIGRATION_SECONDS must be a number of seconds, up to 86400.");
  }
  return { ...context, run: (task, command) => context.run(task, { timeoutMs: seconds * 1000, ...command }) };
}

/**
 * Brings a service's database up to date. A new one is a copy of a seeded template, and copying is
 * atomic: a start that is killed halfway leaves a whole database or none.
 */
export async function prepareDatabase(
  server: string,
  service: string,
  database: Database,
  unlimitedContextFor: (databaseUrl: string) => Context,
  drop: string[],
): Promise<void> {
  const contextFor = (url: string): Context => withTimeLimit(unlimitedContextFor(url));
  const stamp = fingerprint(database.inputs);
  const live = contextFor(databaseUrl(server, service));
  const found = await findDatabase(server, service);

  if (!found) {
    const template = `${service}_seed`;
    // Another stack on this server may be making the same template.
    await withLock(databaseUrl(server, template), async () => {
      if (!(await clearIfStale(server, template, stamp, drop))) return;
      await administer(server, `create database ${databaseName(template)}`, advice.mayNotCreateDatabases);
      await label(server, template, { stamp: "", maker: thisFolder() });
      for (const name of database.extensions ?? [])
        await createExtension(databaseUrl(server, template), name);
      const context = contextFor(databaseUrl(server, template));
      await step(`Migrating ${service}`, () => database.migrate(context));
      await step(`Seeding ${service}`, () => database.seed(context));
      await label(server, template, { stamp, maker: thisFolder() });
    });
    const copy = `create database ${databaseName(service)} template ${databaseName(template)}`;
    await administer(server, copy, (role, mayCreate) =>
      mayCreate ? advice.doesNotOwn(role, databaseName(template)) : advice.mayNotCreateDatabases(role),
    );
    await protectSequences(databaseUrl(server, service));
  } else if (found.stamp !== stamp) {
    await step(`Migrating ${service}`, () => database.migrate(live));
  }
  // Using a database does not make it this folder's.
  await label(server, service, { stamp, maker: found?.maker ?? thisFolder() });
  await database.onStart?.(live);
}

/**
 * A sequence logs 32 values ahead, and a copy goes on using those of its template without logging them. From PostgreSQL 15
 * no checkpoint follows the copy, so a crash would hand out those numbers again. Setting a sequence makes it log anew.
 */
async function protectSequences(copy: string): Promise<void> {
  await query(
    copy,
    `select setval(format('%I.%I', schemaname, sequencename), last_value)
     from pg_sequences where last_value is not null`,
  );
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
