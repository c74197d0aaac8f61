import { once } from "node:events";
import { rmSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { query } from "../launcher/databases.ts";
import { ROOT } from "../launcher/settings.ts";
import { liveProcesses, runLauncher, startLauncher } from "../testing/launcher-process.ts";

const stack = { portBase: 4300, dataDir: join(ROOT, ".data/test-launcher") };
const DESK = "http://localhost:4304";

const survivors = (pids) => pids.filter((pid) => liveProcesses().has(pid));

const started = (...args) => startLauncher(stack, args);

async function refusal(args, env) {
  const launcher = runLauncher({ ...stack, env }, args);
  expect(await launcher.exitCode).toBe(1);
  expect(launcher.output()).not.toMatch(/\n\s+at /);
  return launcher.output();
}

test.beforeAll(() => rmSync(stack.dataDir, { recursive: true, force: true }));

test("a first start that is killed while it seeds recovers on the next", async () => {
  const first = runLauncher(stack, ["forms"]);
  await first.printed(/… Seeding forms/);
  process.kill(first.pid, "SIGKILL");
  await using second = await started("forms");
  const [{ count }] = await query(second.databaseUrl("forms"), "select count(*)::int from tickets");
  expect(count).toBeGreaterThan(0);
});

for (const signal of ["SIGINT", "SIGKILL"]) {
  test(`a warm start redoes nothing, and ${signal} leaves nothing running`, async () => {
    const launcher = await started("forms");
    expect(launcher.output()).not.toMatch(/Building|Migrating|Seeding/);
    expect((await fetch(DESK)).status).toBe(200);
    const pids = launcher.descendants();
    expect(pids).toEqual(expect.arrayContaining([launcher.pidOf("postgres"), launcher.pidOf("forms")]));
    process.kill(launcher.pid, signal);
    await expect.poll(() => survivors(pids)).toEqual([]);
  });
}

test("a server that dies is named, with its log, and started again", async () => {
  await using launcher = await started("forms");
  for (const name of ["forms", "postgres"]) {
    process.kill(launcher.pidOf(name), "SIGKILL");
    await launcher.printed(new RegExp(`✓ Restarting ${name}`));
  }
  // Windows has no signals, and gives a killed process the exit code 1.
  const how = process.platform === "win32" ? "exited with code 1" : "was killed by SIGKILL";
  expect(launcher.output()).toMatch(new RegExp(`forms ${how}.*forms\\.log:\n.*Next\\.js`));
  expect((await fetch(DESK)).status).toBe(200);
  expect(await refusal(["newspaper"])).toContain(
    `already running from this folder (process ${launcher.pid})`,
  );
});

test("a new database gives no number twice when PostgreSQL crashes before its first checkpoint", async () => {
  await using launcher = await started("forms", "--fresh");
  const write = `insert into messages (reference, author, body)
                 select reference, 'staff', 'Hello' from tickets limit 1 returning id`;
  const [before] = await query(launcher.databaseUrl("forms"), write);
  process.kill(launcher.pidOf("postgres"), "SIGKILL");
  await launcher.printed(/✓ Restarting postgres/);
  const [after] = await query(launcher.databaseUrl("forms"), write);
  expect(after.id).toBeGreaterThan(before.id);
});

test("data outlives a restart, and reset brings back the seed", async () => {
  const names = async (sql = "select 1") => {
    await using launcher = await started("forms");
    await query(launcher.databaseUrl("forms"), sql);
    return (await query(launcher.databaseUrl("forms"), "select name from tickets")).map(({ name }) => name);
  };
  await names("update tickets set name = 'Changed'");
  expect(await names()).toContain("Changed");
  expect(await runLauncher(stack, [], "scripts/reset.ts").exitCode).toBe(0);
  expect(await names()).not.toContain("Changed");
});

test("each mistake gets a short message with its remedy", async () => {
  expect(await refusal(["shoppe"])).toMatch(/no site "shoppe".*guide, shop/);
  expect(await refusal(["--prot"])).toContain("Usage:");
  expect(await refusal(["forms"], { DATABASE_URL: "localhost" })).toContain("must look like postgres://");

  const unanswered = await refusal(["forms"], { DATABASE_URL: "postgres://ada:hunter2@127.0.0.1:4309/x" });
  expect(unanswered).toMatch(/127\.0\.0\.1:4309.*unset it/);
  expect(unanswered).not.toContain("hunter2");

  await using squatter = createServer((socket) => socket.destroy());
  await once(squatter.listen(4303, "127.0.0.1"), "listening");
  expect(await refusal(["newspaper"])).toMatch(
    /Port 4303 is taken, and newspaper needs it.*WEBMCP_PORT_BASE/,
  );

  const noBrowser = runLauncher(
    { ...stack, env: { CHROME_PATH: "/no/such/chrome" } },
    ["e2e"],
    "scripts/test.ts",
  );
  expect(await noBrowser.exitCode).toBe(1);
  expect(noBrowser.output().trim()).toMatch(/^✗ CHROME_PATH is \/no\/such\/chrome.*unset it\.$/m);
});
