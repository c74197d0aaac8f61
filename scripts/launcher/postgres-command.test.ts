import { join } from "node:path";
import { expect, test } from "vitest";
import { initCommand, portableSettings, serverCommand } from "./postgres-command.ts";

const on = (platform) => ({ platform, folder: "Program Files", cluster: "données privées" });

test("on macOS the server is run directly, and it and initdb have a locale", () => {
  const server = serverCommand(on("darwin"), 4106);
  expect(server.argv.slice(0, 5)).toEqual([
    join("Program Files", "postgres"),
    "-D",
    "données privées",
    "-p",
    "4106",
  ]);
  expect(server.stop).toBeUndefined();
  for (const { env } of [server, initCommand(on("darwin"), "password")]) expect(env).toEqual({ LC_ALL: "C" });
});

test("on Windows pg_ctl starts and stops it, with the same options, none of which its shell would misread", () => {
  const pgCtl = join("Program Files", "pg_ctl.exe");
  const { argv, stop } = serverCommand(on("win32"), 4106);
  expect(argv.slice(1, 4)).toEqual([expect.stringMatching(/postgres-keeper\.ts$/), pgCtl, "données privées"]);
  expect(argv.slice(4)).toEqual(serverCommand(on("linux"), 4106).argv.slice(3));
  expect(argv).toContain("listen_addresses=127.0.0.1");
  for (const option of argv.slice(4)) expect(option).toMatch(/^[\w.=-]+$/);
  expect(stop).toEqual([pgCtl, "stop", "-D", "données privées", "-m", "fast"]);
  expect(initCommand(on("win32"), "password").argv[0]).toBe(join("Program Files", "initdb.exe"));
});

test.each([
  [
    "linux",
    "timezone = 'localtime'\r\nlog_timezone = 'US/Pacific'",
    ["timezone = 'GMT'", "log_timezone = 'GMT'"],
  ],
  ["linux", "#timezone = 'Etc/UTC'\ndynamic_shared_memory_type = mmap\t# no /dev/shm", []],
  ["linux", "dynamic_shared_memory_type = windows", ["dynamic_shared_memory_type = posix"]],
  ["win32", "dynamic_shared_memory_type = posix\t# the default", ["dynamic_shared_memory_type = windows"]],
])("on %s, %j is overridden once", (platform, conf, lines) => {
  const added = portableSettings(conf, platform);
  expect(added.split("\n").filter(Boolean)).toEqual(lines);
  expect(portableSettings(conf + added, platform)).toBe("");
});
