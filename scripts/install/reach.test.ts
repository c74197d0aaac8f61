// npm follows a workspace's devDependencies even when told to omit them, so one careless entry brings in a great deal.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../launcher/settings.ts";
import { SERVICES } from "../sites/index.ts";

const { packages } = JSON.parse(readFileSync(join(ROOT, "package-lock.json"), "utf8"));

test.each([
  ["conformance", "playwright-core", /^(next$|@medusajs)/],
  ["packages/audit", "playwright-core", /^(next$|@medusajs)/],
  ["scripts/doctor", "playwright-core", /^(next$|@medusajs|vitest)/],
  ["scripts/launcher", "execa", /^(next$|@medusajs|playwright|vitest)/],
  ["apps/newspaper", "next", /^(@medusajs|@?playwright|vitest|drizzle|pg$)/],
  ["apps/shop", "next", /^(@medusajs\/(medusa|framework|cli)|@?playwright|vitest)/],
  ["apps/guide", "next", /^(@medusajs|vitest|drizzle)/],
])("%s reaches %s, and nothing like %s", (workspace, needed, unwanted) => {
  const [folders, names] = [new Set([workspace]), new Set()];
  for (const folder of folders) {
    const { dependencies, devDependencies, peerDependencies } = packages[folder];
    for (const name of Object.keys({ ...dependencies, ...devDependencies, ...peerDependencies })) {
      names.add(name);
      const { link, resolved } = packages[`node_modules/${name}`] ?? {};
      if (link) folders.add(resolved);
    }
  }
  expect(names).toContain(needed);
  expect([...names].filter((name) => unwanted.test(name))).toEqual([]);
});

test.each(SERVICES)("$name names a workspace", ({ workspace }) => {
  expect(packages[`node_modules/${workspace}`]).toHaveProperty("link", true);
});
