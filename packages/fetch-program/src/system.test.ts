import { expect, test } from "vitest";
import { howToInstallNode, howToInstallPostgres } from "./advice.mjs";
import { pinsFor, readPins } from "./pins.mjs";
import { condaPlatform } from "./system.mjs";

const linux = (...distributions) => ({ platform: "linux", arch: "x64", glibc: "2.36", distributions });

test.each([
  [linux(), "linux-64"],
  [{ ...linux(), arch: "arm64" }, "linux-aarch64"],
  [{ ...linux(), glibc: "2.17" }, undefined],
  [{ ...linux(), glibc: undefined }, undefined],
  [{ platform: "darwin", arch: "arm64" }, "osx-arm64"],
  [{ platform: "darwin", arch: "x64" }, "osx-64"],
  [{ platform: "win32", arch: "arm64" }, "win-64"],
  [{ platform: "freebsd", arch: "x64" }, undefined],
])("%j takes the builds for %s", (system, platform) => expect(condaPlatform(system)).toBe(platform));

test.each([
  [{ platform: "darwin" }, "brew install node", "brew install postgresql@15"],
  [{ platform: "win32" }, "winget install OpenJS.NodeJS.LTS", "winget install PostgreSQL.PostgreSQL.15"],
  [linux("linuxmint", "ubuntu", "debian"), "sudo snap install node", "sudo apt install postgresql-15"],
  [
    linux("rocky", "rhel", "fedora"),
    "nvm install 24",
    "sudo dnf install postgresql15-server postgresql15-contrib",
  ],
  [linux("alpine"), "sudo apk add nodejs npm", "sudo apk add postgresql15 postgresql15-contrib"],
  [linux("arch"), "sudo pacman -S nodejs npm", "from https://www.postgresql.org/download/"],
])("%j is told its own commands", (system, node, postgres) => {
  expect(howToInstallNode(system)).toContain(node);
  expect(howToInstallPostgres(system, 15)).toContain(postgres);
});

test("every pin has a checksum and a file that can be unpacked", () => {
  for (const { sha256, path, platform } of readPins()) {
    expect(sha256).toMatch(/^[0-9a-f]{64}$/);
    expect(path).toMatch(new RegExp(`^(${platform}|noarch)/[\\w.+-]+\\.conda$`));
  }
});

test.each([14, 15, 16, 17, 18])("data stored by PostgreSQL %i has a build that opens it", (major) => {
  const paths = pinsFor(`postgresql-${major}`, linux()).map(({ path }) => path);
  expect(paths.filter((path) => path.includes("/postgresql-"))).toEqual([
    expect.stringContaining(`/postgresql-${major}.`),
  ]);
});
