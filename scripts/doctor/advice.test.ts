import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import * as fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { judgeSupport } from "./browser.ts";
import { judgeSpace } from "./disk.ts";
import { judgeVersion } from "./given-database.ts";
import { checkNode } from "./node.ts";
import { checkOwnDatabase } from "./own-database.ts";
import { portAdvice } from "./ports.ts";

const [without, withApi] = [false, true].map((hasApi) => ({ version: "156.0", hasApi }));

test.each([
  ["linux", "nvm install", "ss -ltnp", "WEBMCP_PORT_BASE=5100 npm start", "chromium package"],
  ["darwin", "brew install node", "lsof -i :4101", "WEBMCP_PORT_BASE=5100 npm start", "brew install --cask"],
  ["win32", "winget install OpenJS", "netstat -ano", "$env:WEBMCP_PORT_BASE=5100;", "winget install Google"],
])("the advice is in %s's own words", (platform, node, who, move, chrome) => {
  expect(checkNode("v20.11.0", "v24.16.0", { platform }).text).toContain(node);
  expect(portAdvice([{ name: "shop", port: 4101 }], 5100, platform)).toEqual([
    expect.stringContaining(who),
    expect.stringContaining(move),
  ]);
  expect(judgeSupport(without, without, platform).text).toContain(chrome);
});

test("a port that Windows has set aside is not blamed on a program", () => {
  const [line] = portAdvice([{ name: "shop", port: 4101, isReserved: true }], 5100, "win32");
  expect(line).toMatch(/reserved.*excludedportrange/);
});

test("the flag is asked for only where it makes the difference", () => {
  expect(judgeSupport(withApi, withApi, "linux").text).not.toContain("chrome://flags");
  expect(judgeSupport(without, withApi, "linux").text).toContain("chrome://flags");
});

test("an old Node only warns, and an old server stops a start only below 13", () => {
  expect(["v20.11.0", "23.5.0", "v22.22.0"].map((own) => checkNode(own, "v24.16.0", {}).level)).toEqual([
    "warning",
    "warning",
    "fine",
  ]);
  expect([12, 13, 14].map((major) => judgeVersion(major)?.level)).toEqual(["stop", "warning", undefined]);
});

test("a disk stops a start exactly when the need does not fit", async () => {
  await fc.assert(
    fc.property(fc.nat(5000), fc.nat(5000), (megabytes, free) => {
      expect(judgeSpace({ folder: "/", megabytes }, free).level === "stop").toBe(free < megabytes);
    }),
    { seed: 18 },
  );
});

test.each([
  ["linux", "usr/bin/postgres", "usr/share/pgsql/extension"],
  ["linux", "usr/lib/postgresql/16/bin/postgres", "usr/share/postgresql/16/extension"],
  ["win32", "PostgreSQL/16/bin/postgres.exe", "PostgreSQL/16/share/extension"],
])("on %s, %s is checked for its extensions", (platform, program, extensions) => {
  const root = mkdtempSync(join(tmpdir(), "doctor-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const add = (path) => {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), "");
  };
  const programs = { source: "installed", major: 16, folder: dirname(join(root, program)) };
  const check = () => checkOwnDatabase(programs, ["btree_gist"], { platform });

  for (const path of [program, `${extensions}/plpgsql.control`]) add(path);
  expect(check()).toMatchObject({ level: "stop", text: expect.stringContaining("contrib") });
  add(`${extensions}/btree_gist.control`);
  expect(check().level).toBe("fine");
});
