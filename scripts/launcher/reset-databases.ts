import { databaseName, dropDatabase, findDatabase, query } from "./databases.ts";
import type { Options } from "./options.ts";
import { Problem, step } from "./progress.ts";
import { GIVEN_SERVER } from "./settings.ts";

/** Why a database on someone's own server must be left alone, if it must. */
async function reasonToKeep(server: string, service: string): Promise<string | undefined> {
  const found = await findDatabase(server, service);
  if (found && !found.isOurs) return "this data folder has no record of making it";
  const clients = "select from pg_stat_activity where datname = $1 and usename is not null";
  return (await query(server, clients, [databaseName(service)])).length > 0 ? "it is in use" : undefined;
}

/** Drops the sites' databases, so that the next start copies the seed. If one must be kept, it drops none. */
export async function resetDatabases(server: string, { services, drop }: Options): Promise<void> {
  const stored = services.filter((service) => service.database).map(({ name }) => name);
  const isNamed = (service: string): boolean => drop.includes(databaseName(service));

  const kept = new Map<string, string>();
  for (const service of GIVEN_SERVER ? stored : []) {
    const reason = !isNamed(service) && (await reasonToKeep(server, service));
    if (reason) kept.set(databaseName(service), reason);
  }
  if (kept.size > 0) {
    throw new Problem(
      [
        `Nothing was reset. DATABASE_URL names the server ${new URL(server).host}, and a reset would drop:`,
        ...[...kept].map(([name, reason]) => `    ${name}, but ${reason}`),
        "  To reset this folder's own data, unset DATABASE_URL.",
        `  To delete these for good, run: npm run reset -- ${stored.join(" ")} --drop=${[...drop, ...kept.keys()].join(",")}`,
      ].join("\n"),
    );
  }
  for (const service of stored) {
    await step(`Resetting ${service}`, () => dropDatabase(server, service));
  }
}
