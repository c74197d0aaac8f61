import { once } from "node:events";
import { chmodSync, cpSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import pg from "pg";
import { databaseUrl, query } from "../launcher/databases.ts";
import { ROOT } from "../launcher/settings.ts";
import { runLauncher, startLauncher } from "../testing/launcher-process.ts";

const folder = (name) => join(ROOT, `.data/test-defaults${name}`);
const stack = { portBase: 4300, dataDir: folder("") };

const startAndStop = async (from, args) => (await startLauncher(from, args))[Symbol.asyncDispose]();

const answers = (host, port) => {
  const socket = connect(port, host);
  return once(socket, "connect")
    .then(Boolean, () => false)
    .finally(() => socket.destroy());
};

test.beforeAll(() => {
  for (const name of ["", "-guest", "-copy"]) rmSync(folder(name), { recursive: true, force: true });
});

test("a loopback name is served on that address alone, and an open one comes with a notice", async () => {
  test.skip(process.platform === "darwin", "macOS has no loopback address but 127.0.0.1.");
  // A server on every interface also answers on 127.0.0.2.
  for (const [host, isOpen] of [
    ["--host=localhost", false],
    ["--host", true],
  ]) {
    await using launcher = await startLauncher(stack, ["forms", host]);
    expect([await answers("127.0.0.1", 4304), await answers("127.0.0.2", 4304)]).toEqual([true, isOpen]);
    expect(launcher.output().includes("Other machines can reach")).toBe(isOpen);
  }
});

test("logs are their owner's alone, and PostgreSQL's holds no row and no statement", async () => {
  test.skip(process.platform === "win32", "Windows has no POSIX file modes.");
  const logs = join(stack.dataDir, "logs");
  await startAndStop(stack, ["forms"]);
  chmodSync(logs, 0o755);
  chmodSync(join(logs, "forms.log"), 0o644);

  await using launcher = await startLauncher(stack, ["forms"]);
  const modeOf = (name) => statSync(join(logs, name)).mode & 0o777;
  expect(modeOf(".")).toBe(0o700);
  expect(new Set(readdirSync(logs).map(modeOf))).toEqual(new Set([0o600]));

  const incomplete = "insert into tickets (reference, email) values ('x', 'private@example.com')";
  await expect(query(launcher.databaseUrl("forms"), incomplete)).rejects.toThrow("not-null");
  const log = readFileSync(join(logs, "postgres.log"), "utf8");
  expect(log).toContain("not-null");
  expect(log).not.toContain("private@example.com");
});

test("on a server in DATABASE_URL, a reset drops only what its data folder made", async () => {
  await using owner = await startLauncher(stack, ["forms"]);
  const server = Object.assign(new URL(owner.databaseUrl("forms")), { pathname: "/postgres" }).href;
  const guest = { portBase: 4330, dataDir: folder("-guest"), env: { DATABASE_URL: server } };
  const live = async () =>
    (await query(server, "select datname from pg_database where datname ~ '^webmcp_[a-z]+$' order by 1")).map(
      ({ datname }) => datname,
    );
  const run = async (script, from, args) => {
    const launcher = runLauncher(from, args, `scripts/${script}.ts`);
    // A start that is not refused would run for ever.
    void launcher.printed(/Ready in/).then(
      () => process.kill(launcher.pid, "SIGINT"),
      () => undefined,
    );
    return { code: await launcher.exitCode, output: launcher.output() };
  };
  const refusal = (name, reason) => ({
    code: 1,
    output: expect.stringMatching(new RegExp(`127.0.0.1:4306[^]*${name}, but .*${reason}[^]*--drop=${name}`)),
  });

  // The guest makes the booking database, and only uses the desk's.
  await startAndStop(guest, ["forms", "booking"]);
  expect(await run("reset", guest, [])).toEqual(refusal("webmcp_forms", "no record"));
  expect(await run("start", guest, ["--fresh", "forms"])).toEqual(refusal("webmcp_forms", "no record"));
  cpSync(guest.dataDir, folder("-copy"), { recursive: true });
  expect(await run("reset", { ...guest, dataDir: folder("-copy") }, ["booking"])).toEqual(
    refusal("webmcp_booking", "no record"),
  );

  const deployment = new pg.Client(databaseUrl(server, "booking"));
  await deployment.connect();
  expect(await run("reset", guest, ["booking"])).toEqual(refusal("webmcp_booking", "in use"));
  await deployment.end();
  expect(await live()).toEqual(["webmcp_booking", "webmcp_forms"]);

  expect(await run("reset", guest, ["booking"])).toMatchObject({ code: 0 });
  expect(await live()).toEqual(["webmcp_forms"]);
  expect(await run("reset", guest, ["forms", "--drop=webmcp_forms"])).toMatchObject({ code: 0 });
  expect(await live()).toEqual([]);

  await query(server, "comment on database webmcp_forms_seed is 'another'");
  expect(await run("start", guest, ["forms"])).toMatchObject({
    code: 1,
    output: expect.stringContaining("--drop=webmcp_forms_seed"),
  });
  await startAndStop(guest, ["forms", "--drop=webmcp_forms_seed"]);
  expect(await live()).toEqual(["webmcp_forms"]);
});
