import { execFileSync, spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { chownSync, existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { query } from "./databases.ts";
import { checkGivenServer } from "./given-server.ts";
import { postgresPrograms } from "./postgres-programs.ts";
import { runToEnd, type Command } from "./processes.ts";
import { step } from "./progress.ts";
import { secret } from "./secret.ts";
import { DATA_DIR, GIVEN_SERVER, POSTGRES_PORT, TOOLS_DIR } from "./settings.ts";
import { supervise } from "./supervise.ts";

/** The server's URL: the one in DATABASE_URL, or that of a server started here. */
export async function startPostgres(): Promise<string> {
  if (GIVEN_SERVER) return checkGivenServer(GIVEN_SERVER);

  const user = unprivilegedUser();
  const password = secret("postgres");
  const home = reachableBy(user, DATA_DIR, password);
  const cluster = join(home, "postgres", "cluster");
  const versionFile = join(cluster, "PG_VERSION");
  const version = existsSync(versionFile) ? Number(readFileSync(versionFile, "utf8")) : undefined;
  const programs = await postgresPrograms(
    join(home === DATA_DIR ? TOOLS_DIR : home, "postgres-programs"),
    version,
  );
  if (!version)
    await step("Creating the database cluster", () => createCluster(programs, home, password, user));

  const url = `postgres://postgres:${password}@127.0.0.1:${POSTGRES_PORT}/postgres`;
  const argv: Command["argv"] = [join(programs, "postgres"), "-D", cluster, "-p", String(POSTGRES_PORT)];
  argv.push("-c", "listen_addresses=127.0.0.1", "-c", "unix_socket_directories=");
  // By default a failed statement is logged with its text and with the row that it was about.
  argv.push("-c", "log_min_error_statement=panic", "-c", "log_error_verbosity=terse");
  await supervise("postgres", { argv, cwd: cluster, user }, () =>
    query(url, "select 1").then(Boolean, () => false),
  );
  return url;
}

/** PostgreSQL refuses to run as root. */
function unprivilegedUser(): Command["user"] {
  if (process.getuid?.() !== 0) return undefined;
  const id = (flag: string): number => Number(execFileSync("id", [flag, "nobody"], { encoding: "utf8" }));
  return { uid: id("-u"), gid: id("-g") };
}

/** A checkout in root's home is closed to other users, so its cluster goes where they can reach it. */
function reachableBy(user: Command["user"], folder: string, password: string): string {
  if (!user || spawnSync("test", ["-x", folder], user).status === 0) return folder;
  const outside = `/var/tmp/webmcp-reference-${createHash("sha256").update(password).digest("hex").slice(0, 16)}`;
  console.log(`PostgreSQL may not run as root and cannot reach this folder, so its data is in ${outside}.`);
  return outside;
}

/** Made under another name and then renamed, so that an interrupted attempt is never mistaken for data. */
async function createCluster(
  programs: string,
  home: string,
  password: string,
  user: Command["user"],
): Promise<void> {
  const folder = join(home, "postgres");
  const [draft, passwordFile] = [join(folder, "draft"), join(folder, "password")];
  rmSync(draft, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  writeFileSync(passwordFile, password, { mode: 0o600 });
  if (user) for (const path of [folder, passwordFile]) chownSync(path, user.uid, user.gid);
  const options = [
    "-U",
    "postgres",
    "-A",
    "scram-sha-256",
    "--pwfile",
    passwordFile,
    "-E",
    "UTF8",
    "--locale=C",
  ];
  await runToEnd("postgres-init", {
    argv: [join(programs, "initdb"), "-D", draft, ...options],
    cwd: folder,
    user,
  });
  rmSync(passwordFile);
  renameSync(draft, join(folder, "cluster"));
}
