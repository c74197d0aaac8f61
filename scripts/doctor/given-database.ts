import * as advice from "../launcher/database-advice.ts";
import { databaseName, query, roleOf, type Role } from "../launcher/databases.ts";
import { checkGivenServer } from "../launcher/given-server.ts";
import { OLDEST_POSTGRES } from "../launcher/postgres-programs.ts";
import type { Service } from "../sites/service.ts";
import { fine, stop, warning, type Finding } from "./finding.ts";

/** The launcher drops a database "with (force)", which came with this version. */
const OLDEST_THAT_STARTS = 13;

export function judgeVersion(major: number): Finding | undefined {
  if (major >= OLDEST_POSTGRES) return undefined;
  const text = `DATABASE_URL names PostgreSQL ${major}. Use ${OLDEST_POSTGRES} or later, or unset it to have a server started for you.`;
  return (major < OLDEST_THAT_STARTS ? stop : warning)("Database", text);
}

async function extensionObstacle(server: string, role: Role, name: string): Promise<string | undefined> {
  const [offered] = await query<{ isOpen: boolean }>(
    server,
    `select trusted or not superuser as "isOpen" from pg_available_extension_versions
     join pg_available_extensions using (name) where name = $1 and version = default_version`,
    [name],
  );
  if (!offered) return advice.lacksExtension(name);
  if (offered.isOpen || role.isSuperuser) return undefined;
  const template = Object.assign(new URL(server), { pathname: "/template1" }).href;
  const inherited = await query(template, "select from pg_extension where extname = $1", [name]);
  return inherited.length > 0 ? undefined : advice.mayNotCreateExtension(role.name, name);
}

/** Reads the catalogue for the rights that `prepareDatabase` would use, and tries none of them. */
async function obstaclesTo(server: string, role: Role, { name, database }: Service): Promise<string[]> {
  const [live, template] = [databaseName(name), databaseName(`${name}_seed`)];
  const [found] = await query<{ datname: string; isOwned: boolean }>(
    server,
    `select datname, pg_has_role(datdba, 'usage') as "isOwned" from pg_database
     where datname in ($1, $2) order by datname = $1 desc`,
    [live, template],
  );
  const obstacles = found && !found.isOwned ? [advice.doesNotOwn(role.name, found.datname)] : [];
  if (found?.datname === live) return obstacles;

  if (!role.mayCreateDatabases) obstacles.push(advice.mayNotCreateDatabases(role.name));
  for (const extension of database?.extensions ?? []) {
    const obstacle = await extensionObstacle(server, role, extension);
    if (obstacle) obstacles.push(obstacle);
  }
  return obstacles;
}

export async function checkGivenDatabase(given: string, stored: Service[]): Promise<Finding> {
  const server = await checkGivenServer(given);
  const [session] = await query<{ major: number; ssl: boolean | null }>(
    server,
    `select current_setting('server_version_num')::int / 10000 as major,
     (select ssl from pg_stat_ssl where pid = pg_backend_pid())`,
  );
  const major = session?.major ?? 0;
  const tooOld = judgeVersion(major);
  if (tooOld?.level === "stop") return tooOld;

  const role = await roleOf(server);
  const obstacles = new Set<string>();
  for (const service of stored) {
    for (const obstacle of await obstaclesTo(server, role, service)) obstacles.add(obstacle);
  }
  const found = `PostgreSQL ${major} at ${new URL(server).host}, as ${role.name}, ${session?.ssl ? "with" : "without"} TLS.`;
  return obstacles.size > 0 ? stop("Database", found, ...obstacles) : (tooOld ?? fine("Database", found));
}
