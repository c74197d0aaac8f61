import { once } from "node:events";
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { execa } from "execa";
import { afterAll, expect, test } from "vitest";
import { tryLock } from "../launcher/lock.ts";

const scratch = mkdtempSync(join(tmpdir(), "doctor-"));
const dataDir = join(scratch, "data");
afterAll(() => rmSync(scratch, { recursive: true }));

function doctor(args, env) {
  return execa(process.execPath, [join(import.meta.dirname, "../doctor.ts"), ...args], {
    env: {
      WEBMCP_DATA_DIR: dataDir,
      DATABASE_URL: "",
      CHROME_PATH: join(scratch, "none"),
      FORCE_COLOR: "0",
      ...env,
    },
    reject: false,
    all: true,
  });
}

/** A server that hangs up on everyone, on a port that WEBMCP_PORT_BASE may take. */
async function squatter() {
  const server = createServer((socket) => socket.destroy());
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  if (port <= 65_000) return Object.assign(server, { port });
  server.close();
  return squatter();
}

test("a taken port and a dead database stop a start, and no password is shown", async () => {
  await using server = await squatter();
  const { exitCode, all } = await doctor([], {
    WEBMCP_PORT_BASE: String(server.port),
    DATABASE_URL: `postgres://ada:hunter2@127.0.0.1:${server.port}/postgres`,
  });
  expect(all).toMatch(new RegExp(`✗ Ports +${server.port}, for guide, is taken[^]*WEBMCP_PORT_BASE=\\d+`));
  expect(all).toMatch(/✗ Database +DATABASE_URL .* failed.*unset it/);
  expect(all).toMatch(/! Browser +CHROME_PATH is/);
  expect(all).not.toContain("hunter2");
  expect(exitCode).toBe(1);
});

test("our own running sites and an old Node do not, and a real browser is asked for the API", async () => {
  await using server = await squatter();
  const lock = await tryLock(dataDir);
  const { exitCode, all } = await doctor(["guide"], {
    WEBMCP_PORT_BASE: String(server.port),
    WEBMCP_USER_NODE: "v20.11.0",
    CHROME_PATH: process.env.CHROME_PATH,
  }).finally(lock.release);
  expect(all).toContain(`running from this folder (process ${process.pid})`);
  expect(all).toMatch(/! Node +Yours is 20\.11\.0/);
  expect(all).toMatch(/✓ WebMCP +This browser has document\.modelContext/);
  expect(readdirSync(scratch)).toEqual([]);
  expect(exitCode).toBe(0);
}, 60_000);
