// Fetches the pinned builds from conda-forge itself, and runs them.
import {
  chmodSync,
  chownSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
  appendFileSync,
  symlinkSync,
  cpSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { execa } from "execa";
import { fetchProgram } from "../../packages/fetch-program/src/fetch-program.mjs";
import { pinsFor } from "../../packages/fetch-program/src/pins.mjs";
import { relocate } from "../../packages/fetch-program/src/relocate.mjs";
import { thisSystem } from "../../packages/fetch-program/src/system.mjs";
import { query } from "../launcher/databases.ts";
import { initCommand, portableSettings, serverCommand } from "../launcher/postgres-command.ts";
import { unprivilegedUser } from "../launcher/postgres-plan.ts";
import { majorVersionIn } from "../launcher/postgres-programs.ts";
import { POSTGRES_PORT, ROOT } from "../launcher/settings.ts";
import { userEnvironment } from "./new-user.ts";

const { platform } = process;
const user = unprivilegedUser();
const URL = `postgres://postgres:secret@127.0.0.1:${POSTGRES_PORT}/postgres`;

let scratch;
test.skip(pinsFor("postgresql-18", thisSystem()).length === 0, "No PostgreSQL is pinned for this system.");
test.beforeEach(() => {
  scratch = mkdtempSync(join(tmpdir(), "webmcp-programs é "));
  chmodSync(scratch, 0o755);
  if (user) chownSync(scratch, user.uid, user.gid);
});
test.afterEach(() => rmSync(scratch, { recursive: true, force: true }));

const run = ({ argv: [program, ...args], cwd = scratch, env }, as = user) =>
  execa(program, args, { ...as, cwd, env, killSignal: "SIGINT", reject: false });
const answers = () => expect.poll(() => query(URL, "select 1").catch(String)).toHaveLength(1);

/** A cluster, and programs that were fetched into one folder and then moved to another. */
async function movedPostgres(major) {
  const [first, moved] = [join(scratch, "first"), join(scratch, "après le déménagement")];
  const worksIn = (prefix) => majorVersionIn(join(prefix, "bin"), platform) === major;
  await fetchProgram({ pins: pinsFor(`postgresql-${major}`, thisSystem()), folder: first, worksIn });
  renameSync(first, moved);
  relocate(moved);
  const server = { platform, folder: join(moved, "bin"), cluster: join(scratch, "cluster") };
  writeFileSync(join(scratch, "password"), "secret");
  expect(await run(initCommand(server, "password"))).toMatchObject({ exitCode: 0 });
  return server;
}

for (const major of [14, 15, 16, 17, 18]) {
  test(`PostgreSQL ${major} has its time zones and extensions after a move, on another build's settings`, async () => {
    const server = await movedPostgres(major);
    const conf = join(server.cluster, "postgresql.conf");
    appendFileSync(
      conf,
      "timezone = 'localtime'\nlog_timezone = 'localtime'\ndynamic_shared_memory_type = windows\n",
    );
    const refused = await run(serverCommand(server, POSTGRES_PORT));
    expect(refused.stderr).toContain("contains errors");

    appendFileSync(conf, portableSettings(readFileSync(conf, "utf8"), platform));
    const postgres = run(serverCommand(server, POSTGRES_PORT));
    try {
      await answers();
      await query(URL, "create extension btree_gist");
      const inPortland =
        "select (timestamptz '2027-07-01 12:00Z' at time zone 'America/Los_Angeles')::text as time";
      expect(await query(URL, inPortland)).toEqual([{ time: "2027-07-01 05:00:00" }]);
    } finally {
      postgres.kill();
      await postgres;
    }
  });
}

test("the commands for Windows, run on this system's pg_ctl, follow the server through a crash and a stop", async () => {
  const server = await movedPostgres(18);
  symlinkSync("pg_ctl", join(server.folder, "pg_ctl.exe"));
  const command = serverCommand({ ...server, platform: "win32" }, POSTGRES_PORT);
  // Copies, because the server's user may be unable to reach this checkout.
  const [node, script, ...args] = command.argv;
  cpSync(script, join(scratch, "keeper.mts"));
  cpSync(join(ROOT, "scripts/launcher/parent.mjs"), join(scratch, "parent.mjs"));
  const keep = () =>
    execa(node, [join(scratch, "keeper.mts"), ...args], {
      ...user,
      stdin: "ignore",
      stderr: "ignore",
      buffer: false,
      reject: false,
    });
  const pidFile = join(server.cluster, "postmaster.pid");
  const serverPid = () => Number.parseInt(readFileSync(pidFile, "utf8"));
  const exitOf = (keeper) => new Promise((resolve) => keeper.nodeChildProcess.once("exit", resolve));
  const hasSaid = (keeper, pattern) =>
    new Promise((resolve) => keeper.stdout.on("data", (text) => pattern.test(text) && resolve(true)));

  try {
    const killed = keep();
    await hasSaid(killed, /server started/);
    const pid = serverPid();
    killed.kill("SIGKILL");
    const second = keep();
    await hasSaid(second, /server is running/);
    expect(serverPid()).toBe(pid);
    await answers();
    const stopped = exitOf(second);
    expect(await run({ argv: command.stop })).toMatchObject({ exitCode: 0 });
    expect([await stopped, existsSync(pidFile)]).toEqual([0, false]);

    const third = keep();
    await hasSaid(third, /server started/);
    const crashed = exitOf(third);
    process.kill(serverPid(), "SIGKILL");
    expect(await crashed).toBe(1);
  } finally {
    await run({ argv: command.stop });
  }
});

test("Node is fetched before any install, leaves node_modules alone, and starts offline after a move", async () => {
  const project = join(scratch, "project");
  for (const path of ["package-lock.json", "scripts/bootstrap", "packages/fetch-program"]) {
    cpSync(join(ROOT, path), join(project, path), { recursive: true });
  }
  mkdirSync(join(project, "node_modules/kept"), { recursive: true });
  // As an old Node would, whichever the user has.
  writeFileSync(
    join(project, "find.mjs"),
    `import { findOrFetchNode } from "./scripts/bootstrap/node.mjs";
     Object.defineProperty(process, "version", { value: "v20.0.0" });
     console.log(await findOrFetchNode(process.cwd()));`,
  );
  writeFileSync(join(project, "package.json"), '{ "scripts": { "start": "node find.mjs" } }');
  const find = (cwd, env) =>
    execa({ cwd, env: { ...userEnvironment(), ...env }, extendEnv: false })`npm start --silent`;

  expect((await find(project)).stdout).toBe(join(project, ".tools/node/bin/node"));
  expect(readdirSync(join(project, "node_modules"))).toEqual(["kept"]);
  expect(readdirSync(join(project, ".tools"))).toEqual(["node"]);

  const moved = join(scratch, "moved");
  renameSync(project, moved);
  const { stdout: node } = await find(moved, { WEBMCP_CONDA_MIRROR: "no network" });
  expect((await execa(node, ["--version"])).stdout).toMatch(/^v24\./);
  expect((await execa(join(node, "../openssl"), ["version", "-d"])).stdout).toContain(
    join(moved, ".tools/node"),
  );
});
