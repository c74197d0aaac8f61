import {
  appendFileSync,
  chownSync,
  mkdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { dirname, join, relative } from "node:path";
import { howToInstallPostgres } from "../../packages/fetch-program/src/advice.mjs";
import { fetchProgram } from "../../packages/fetch-program/src/fetch-program.mjs";
import { relocate } from "../../packages/fetch-program/src/relocate.mjs";
import { thisSystem } from "../../packages/fetch-program/src/system.mjs";
import { query } from "./databases.ts";
import { checkGivenServer } from "./given-server.ts";
import { initCommand, portableSettings, serverCommand } from "./postgres-command.ts";
import { planOwnServer, type OwnServer } from "./postgres-plan.ts";
import { majorVersionIn, type Programs } from "./postgres-programs.ts";
import { runToEnd } from "./processes.ts";
import { Problem, step } from "./progress.ts";
import { secret } from "./secret.ts";
import { DATA_DIR, GIVEN_SERVER, POSTGRES_PORT } from "./settings.ts";
import { supervise } from "./supervise.ts";

const { platform } = process;

/** The server's URL: the one in DATABASE_URL, or that of a server started here. */
export async function startPostgres(): Promise<string> {
  if (GIVEN_SERVER) return checkGivenServer(GIVEN_SERVER);

  const password = secret("postgres");
  const plan = planOwnServer();
  const { cluster, user } = plan;
  if (!cluster.startsWith(DATA_DIR)) {
    console.log(
      `PostgreSQL may not run as root and cannot reach this folder, so its data is in ${dirname(dirname(cluster))}.`,
    );
  }
  const folder = await provide(plan);
  if (!plan.dataVersion)
    await step("Creating the database cluster", () => createCluster(folder, plan, password));
  const conf = join(cluster, "postgresql.conf");
  appendFileSync(conf, portableSettings(readFileSync(conf, "utf8"), platform));

  // Without an sslmode, a PGSSLMODE that was set for another server would apply to this one.
  const url = `postgres://postgres:${password}@127.0.0.1:${POSTGRES_PORT}/postgres?sslmode=disable`;
  await supervise("postgres", { ...serverCommand({ platform, folder, cluster }, POSTGRES_PORT), user }, () =>
    query(url, "select 1").then(Boolean, () => false),
  );
  return url;
}

/** The folder of PostgreSQL's programs, which are fetched first if they must be. */
async function provide(plan: Programs & OwnServer): Promise<string> {
  if (plan.source === "missing") throw new Problem(plan.problem);
  if (plan.source === "fetched") relocate(plan.prefix);
  if (plan.source === "to fetch") {
    const { major, prefix, folder, pins, dataVersion } = plan;
    const worksIn = (path: string): boolean =>
      majorVersionIn(join(path, relative(prefix, folder)), platform) === major;
    await step(`Fetching PostgreSQL ${major} from conda-forge`, () =>
      fetchProgram({ pins, folder: prefix, worksIn }).catch((error: Error) => {
        const advice = howToInstallPostgres(thisSystem(), dataVersion);
        throw new Problem(`Could not fetch PostgreSQL ${major}. ${error.message}\n${advice}`);
      }),
    );
  }
  return plan.folder;
}

/** Made under another name and then renamed, so that an interrupted attempt is never mistaken for data. */
async function createCluster(folder: string, { cluster, user }: OwnServer, password: string): Promise<void> {
  const parent = dirname(cluster);
  const [draft, passwordFile] = [join(parent, "draft"), join(parent, "password")];
  rmSync(draft, { recursive: true, force: true });
  mkdirSync(parent, { recursive: true });
  writeFileSync(passwordFile, password, { mode: 0o600 });
  if (user) for (const path of [parent, passwordFile]) chownSync(path, user.uid, user.gid);
  const command = initCommand({ platform, folder, cluster: draft }, passwordFile);
  await runToEnd("postgres-init", { ...command, cwd: parent, user });
  rmSync(passwordFile);
  renameSync(draft, cluster);
}
