// On this project's own files, so that a new way to depend on one shows here.
import { globSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { ROOT } from "../launcher/settings.ts";
import { affectedChecks } from "./affected.ts";
import { STAGES } from "./checks.ts";
import { FileGraph } from "./file-graph.ts";

const checks = STAGES.flatMap((stage) => stage.checks);
const DELETED = "apps/forms/src/lib/deleted.ts";
const files = globSync(["*.*", "{apps,packages,conformance,scripts,docs}/**"], {
  cwd: ROOT,
  exclude: ["**/{node_modules,out,dist,test-results}"],
})
  .filter((file) => statSync(join(ROOT, file), { throwIfNoEntry: false })?.isFile())
  .map((file) => file.replaceAll("\\", "/"));
const graph = new FileGraph([...files, DELETED], (file) =>
  file === DELETED ? "" : readFileSync(join(ROOT, file), "utf8"),
);
const namesFor = (...changed) => [...affectedChecks(checks, changed, graph).keys()].map(({ name }) => name);

test.each([
  // A file, some checks that must run, and some that need not.
  ["apps/shop/backend/medusa-config.ts", "apps/shop packages/bridge packages/evals", "apps/forms"],
  ["apps/forms/evals.json", "apps/forms apps/booking apps/guide packages/inspector/sites", "apps/shop"],
  [DELETED, "apps/forms scripts", "apps/newspaper packages/audit"],
  ["apps/shop/e2e/medusa.ts", "apps/shop packages/bridge", "apps/forms apps/newspaper"],
  ["apps/newspaper/e2e/main-journey.ts", "apps/newspaper packages/clients", "apps/shop"],
  ["packages/bridge/src/cli.ts", "packages/bridge packages/clients", "apps/shop"],
  ["packages/clients/results.json", "packages/clients apps/guide", "packages/bridge"],
  ["packages/agent/src/index.ts", "packages/evals packages/inspector apps/newspaper", ""],
  ["conformance/results/chromium.json", "apps/guide", "apps/shop packages/audit"],
  ["scripts/launcher/databases.ts", "scripts apps/shop packages/evals", "packages/audit"],
  ["scripts/static-server.ts", "apps/newspaper apps/guide", "packages/audit"],
  ["scripts/package/pack.ts", "apps/guide", "packages/audit"],
])("%s runs the suites of %s", (file, needed, spared) => {
  const suites = (folders) => folders.split(" ").map((folder) => `e2e ${folder}`);
  const names = namesFor(file);
  expect(names).toEqual(expect.arrayContaining(["format", "lint", "unit", ...suites(needed)]));
  expect(names.filter((name) => suites(spared).includes(name))).toEqual([]);
});

test("the conformance checks run for the polyfill, and not for a site", () => {
  const three = ["unit conformance", "conformance", "conformance outside the harness"];
  expect(namesFor("packages/forms-polyfill/package.json")).toEqual(expect.arrayContaining(three));
  expect(namesFor("apps/shop/evals.json").filter((name) => three.includes(name))).toEqual([]);
});

test("docs are only formatted, but a site's README is also held to its tools", () => {
  // Not by name, or this file would depend on them.
  expect(namesFor(...files.filter((file) => /^(docs.)?\w+\.md$/.test(file)))).toEqual(["format"]);
  expect(namesFor("apps/shop/README.md")).toEqual(expect.arrayContaining(["format", "unit"]));
});

test.each(["package-lock.json", "tsconfig.base.json", "scripts/testing/checks.ts", "a-new-folder/file.ts"])(
  "%s runs every check",
  (file) => expect(namesFor(file)).toHaveLength(checks.length),
);

test("every test file runs the check that holds it", () => {
  const affected = new Map([...affectedChecks(checks, files, graph)].map(([{ name }, read]) => [name, read]));
  const holderOf = (file) => {
    if (file.startsWith("conformance/outside/")) return "conformance outside the harness";
    if (/\.test\.tsx?$/.test(file)) return file.startsWith("conformance/") ? "unit conformance" : "unit";
    return /\/e2e\/.*\.ts$/.test(file) && `e2e ${file.split("/e2e/")[0]}`;
  };
  expect(files.filter((file) => holderOf(file) && !affected.get(holderOf(file)).includes(file))).toEqual([]);
});

test("two changes run just what each would", async () => {
  const file = fc.constantFrom(...files);
  const property = fc.property(file, file, (one, other) => {
    expect(new Set(namesFor(one, other))).toEqual(new Set([...namesFor(one), ...namesFor(other)]));
  });
  await fc.assert(property, { seed: 18, numRuns: 5 });
});
