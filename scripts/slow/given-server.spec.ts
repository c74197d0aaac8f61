// Someone's own PostgreSQL in DATABASE_URL. `--dev` spares the builds, and "medusa" alone spares the storefront.
import { rmSync } from "node:fs";
import { expect, test } from "@playwright/test";
import pg from "pg";
import { query } from "../launcher/databases.ts";
import { runLauncher, startLauncher, suiteStack } from "../testing/launcher-process.ts";

const { portBase, dataDir } = suiteStack();
const ownerStack = { portBase, dataDir: `${dataDir}-owner` };
let owner, admin;

const at = (changes) => Object.assign(new URL(admin), changes).href;
// 127.1 is this machine, but Medusa takes any spelling other than 127.0.0.1 and localhost for another.
const guest = (env) => ({
  // Within the ten ports of this suite, and clear of the two that the owner has.
  portBase: portBase + 3,
  dataDir: `${dataDir}-guest`,
  env: { DATABASE_URL: at({ hostname: "127.1", username: "ada", password: "hunter2" }), ...env },
});

async function failure(args, { script, env } = {}) {
  await using launcher = runLauncher(guest(env), args, script);
  await expect(launcher.printed(/Ready in/)).rejects.toThrow();
  expect(await launcher.exitCode).toBe(1);
  expect(launcher.output()).not.toMatch(/hunter2|\n\s+at /);
  return launcher.output();
}

test.describe.configure({ mode: "serial" });

test.beforeAll(async () => {
  for (const name of ["owner", "guest"]) rmSync(`${dataDir}-${name}`, { recursive: true, force: true });
  owner = await startLauncher(ownerStack, ["--dev", "forms"]);
  admin = Object.assign(new URL(owner.databaseUrl("forms")), { pathname: "/postgres" }).href;
  await query(admin, "create role ada login password 'hunter2'");
});

test.afterAll(() => owner?.[Symbol.asyncDispose]());

test("a role that may not create databases is told the SQL, by the doctor too, and that SQL mends it", async () => {
  const [sql] = /ALTER ROLE.*/.exec(await failure(["--dev", "booking"]));
  expect(await failure(["booking"], { script: "scripts/doctor.ts" })).toContain(sql);
  await query(admin, sql);
  expect(await runLauncher(guest(), ["booking"], "scripts/doctor.ts").exitCode).toBe(0);
});

test("another role's database is named", async () => {
  const sql = 'ALTER DATABASE webmcp_forms OWNER TO "ada";';
  expect(await failure(["--dev", "forms"])).toContain(sql);
  expect(await failure(["forms"], { script: "scripts/doctor.ts" })).toContain(sql);
});

test("a role that may not create btree_gist is told the SQL", async () => {
  const template = at({ pathname: "/template1" });
  await query(
    template,
    `create function refuse() returns event_trigger language plpgsql as 'begin raise insufficient_privilege; end';
     create event trigger refuse on ddl_command_start when tag in ('CREATE EXTENSION') execute function refuse()`,
  );
  expect(await failure(["--dev", "booking"])).toMatch(/template1 and run:\s+CREATE EXTENSION btree_gist;/);
  await query(template, "drop function refuse cascade");
});

test("Medusa migrates, seeds and serves on a server that has no TLS, unless the URL requires it", async () => {
  const DATABASE_URL = Object.assign(new URL(guest().env.DATABASE_URL), { search: "sslmode=require" }).href;
  expect(await failure(["medusa"], { env: { DATABASE_URL } })).toContain("does not support SSL");

  await using launcher = await startLauncher(guest(), ["medusa"]);
  expect(await query(launcher.databaseUrl("medusa"), "select from product")).not.toHaveLength(0);
});

test("a migration that waits on a lock is stopped at the time limit", async () => {
  await query(admin, "comment on database webmcp_medusa is 'stale'");
  const holder = new pg.Client(at({ pathname: "/webmcp_medusa" }));
  await holder.connect();
  await holder.query("begin; lock table mikro_orm_migrations");
  const output = await failure(["medusa"], { env: { WEBMCP_MIGRATION_SECONDS: "30" } }).finally(() =>
    holder.end(),
  );
  expect(output).toMatch(/medusa-migrate was stopped after 3\d s/);
});
