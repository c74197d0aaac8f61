import { linkSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import * as fc from "fast-check";
import { afterEach, beforeEach, expect, test } from "vitest";
import { recordPrefixes, relocate, signingArguments } from "./relocate.mjs";

const LINUX = { platform: "linux", arch: "x64" };
const PLACEHOLDER = "/build/_placehold".padEnd(255, "_");
const BUILT = `start\0${PLACEHOLDER}/share\0${PLACEHOLDER}/lib:${PLACEHOLDER}\0end`;

let folder, binary;
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), "relocate-"));
  binary = join(folder, "binary");
  writeFileSync(binary, BUILT, { mode: 0o755 });
  recordPrefixes(folder, { binary: PLACEHOLDER });
});
afterEach(() => rmSync(folder, { recursive: true }));

test("after any number of moves, a binary has its size and holds only the last path", async () => {
  const name = fc.string({ unit: fc.constantFrom("a", " ", "é", "自", "$&"), minLength: 1, maxLength: 12 });
  const path = fc.array(name, { minLength: 1, maxLength: 5 }).map((names) => `/${names.join("/")}`);
  await fc.assert(
    fc.property(path, (destination) => {
      relocate(folder, destination, LINUX);
      const bytes = readFileSync(binary);
      expect(bytes.length).toBe(BUILT.length);
      expect(bytes.toString().replace(/\/+/g, "/")).toBe(
        `start\0${destination}/share\0${destination}/lib:${destination}/\0end`,
      );
    }),
    { seed: 1, numRuns: 50 },
  );
});

test("a hard link keeps its contents, the mode stays, and a second call writes nothing", () => {
  linkSync(binary, join(folder, "link"));
  const { mode } = statSync(binary);
  relocate(folder, "/new", LINUX);
  const { ino } = statSync(binary);
  relocate(folder, "/new", LINUX);
  expect(statSync(binary)).toMatchObject({ ino, mode });
  expect(readFileSync(join(folder, "link"), "utf8")).toBe(BUILT);
});

test("a path that does not fit is refused, and nothing changes", () => {
  expect(() => relocate(folder, `/${"é".repeat(128)}`, LINUX)).toThrow("shorter path");
  expect(readFileSync(binary, "utf8")).toBe(BUILT);
});

test("Windows's binaries are left alone, and only Apple silicon's are signed again", () => {
  relocate(folder, "C:\\new", { platform: "win32", arch: "x64" });
  expect(readFileSync(binary, "utf8")).toBe(BUILT);
  expect(signingArguments("f", { platform: "darwin", arch: "arm64" })).toEqual([
    "--force",
    "--sign",
    "-",
    "f",
  ]);
  expect(signingArguments("f", { platform: "darwin", arch: "x64" })).toBeUndefined();
  expect(signingArguments("f", { platform: "linux", arch: "arm64" })).toBeUndefined();
});
