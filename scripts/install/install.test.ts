import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import * as fc from "fast-check";
import { beforeEach, expect, test, vi } from "vitest";
import { withAddresses } from "./addresses.ts";
import { install } from "./install.ts";
import { planInstall } from "./plan.ts";

let root, calls;
const lock = (version) =>
  writeFileSync(
    join(root, "package-lock.json"),
    JSON.stringify({ packages: { "node_modules/a": { version, integrity: "sha512-a" } } }),
  );
beforeEach(() => {
  root = mkdtempSync(join(tmpdir(), "webmcp é "));
  calls = [];
  lock("1");
  return () => rmSync(root, { recursive: true });
});

/** Leaves what npm leaves: `ci` empties the folder, and a finished install writes npm's own record. */
async function npm(args) {
  calls.push(args.filter((arg) => !/no-save|ignore-scripts|loglevel/.test(arg)).join(" "));
  const folder = join(root, "node_modules");
  if (args[0] === "ci") rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  const packages = args.includes("--omit=dev") ? {} : { vitest: { dev: true } };
  writeFileSync(join(folder, ".package-lock.json"), JSON.stringify({ packages }, null, 2));
}

test("each command adds its own packages once, and a new lockfile renews those that were there", async () => {
  for (const packages of [["a"], ["a"], ["b"], ["a", "b"]]) await install(root, packages, npm);
  lock("2");
  for (const packages of [["a"], ["b"], "everything", ["c"]]) await install(root, packages, npm);
  expect(calls).toEqual([
    "ci --workspace=a --omit=dev",
    "install --workspace=a --workspace=b --omit=dev",
    "install --workspace=a --workspace=b --omit=dev",
    "install --include=dev",
  ]);
});

test("development tools that were installed by hand are kept", async () => {
  await npm(["ci"]);
  await install(root, ["a"], npm);
  expect(calls.at(-1)).toBe("install --include=dev");
});

test("an install that was cut short is begun again, even by a command that had its packages", async () => {
  await install(root, ["a"], npm);
  await expect(install(root, ["b"], () => Promise.reject(new Error("Ctrl-C")))).rejects.toThrow("Ctrl-C");
  await install(root, ["a"], npm);
  expect(calls.at(-1)).toBe("ci --workspace=a --omit=dev");
});

test("an install that npm gave up on leaves what worked, with no need of the network", async () => {
  await install(root, ["a"], npm);
  const offline = () => Promise.reject(Object.assign(new Error("ENOTFOUND"), { exitCode: 1 }));
  await expect(install(root, ["b"], offline)).rejects.toThrow("ENOTFOUND");
  await install(root, ["a"], offline);
  expect(readdirSync(root).toSorted()).toEqual(["node_modules", "package-lock.json"]);
});

test("npm is given each package's address, and no copy of the lockfile stays", async () => {
  await install(root, ["a"], async (args) => {
    const { packages } = JSON.parse(readFileSync(join(root, "npm-shrinkwrap.json"), "utf8"));
    expect(packages["node_modules/a"].resolved).toMatch(/^http.*[^/]\/a\/-\/a-1\.tgz$/);
    await npm(args);
  });
  expect(readdirSync(root).toSorted()).toEqual(["node_modules", "package-lock.json"]);

  const packages = {
    "node_modules/a/node_modules/@b/c": { version: "1", integrity: "x" },
    "node_modules/alias": { name: "real", version: "2", integrity: "x" },
    "node_modules/ours": { resolved: "packages/ours", link: true },
  };
  expect(
    Object.values(withAddresses({ packages }, "https://r.example/npm/").packages).map(
      ({ resolved }) => resolved,
    ),
  ).toEqual([
    "https://r.example/npm/@b/c/-/c-1.tgz",
    "https://r.example/npm/real/-/real-2.tgz",
    "packages/ours",
  ]);
});

test("a second command waits for the first one's install, and says so", async () => {
  await install(root, ["a"], npm);
  const [begun, waiting] = [Promise.withResolvers(), Promise.withResolvers()];
  using said = vi.spyOn(console, "error").mockImplementation(waiting.resolve);
  const first = install(root, "everything", async (args) => {
    begun.resolve();
    await waiting.promise;
    await npm(args);
  });
  await begun.promise;
  await Promise.all([first, install(root, ["b"], npm)]);
  expect(calls.slice(1)).toEqual(["install --include=dev"]);
  expect(said).toHaveBeenCalledWith(expect.stringContaining(`process ${process.pid}`));
});

test("after any plan, nothing more is needed for what was wanted or what was there", async () => {
  const packages = fc.oneof(fc.constant("everything"), fc.subarray(["a", "b", "c"], { minLength: 1 }));
  const installed = fc.record({ lockfile: fc.constantFrom("1", "2"), packages });
  const tree = fc.record({ record: installed, isWhole: fc.boolean(), hasDevTools: fc.boolean() });
  await fc.assert(
    fc.property(tree, installed, (before, wanted) => {
      const after = {
        ...before,
        isWhole: true,
        record: planInstall(before, wanted)?.result ?? before.record,
      };
      expect(planInstall(after, wanted)).toBeUndefined();
      expect(planInstall(after, { ...wanted, packages: before.record.packages })).toBeUndefined();
    }),
    { seed: 18 },
  );
});
