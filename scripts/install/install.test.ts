import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import * as fc from "fast-check";
import { beforeEach, expect, test, vi } from "vitest";
import { install } from "./install.ts";
import { planInstall } from "./plan.ts";

let root, calls;
beforeEach(() => {
  root = mkdtempSync(join(tmpdir(), "webmcp é "));
  calls = [];
  writeFileSync(join(root, "package-lock.json"), "1");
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
  writeFileSync(join(root, "package-lock.json"), "2");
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
