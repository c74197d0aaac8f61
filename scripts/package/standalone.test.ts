// npm follows a workspace's devDependencies even when told to omit them, so one careless entry brings in Next.js.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../launcher/settings.ts";

const { packages } = JSON.parse(readFileSync(join(ROOT, "package-lock.json"), "utf8"));

test.each(["conformance", "packages/audit"])("%s reaches neither Next.js nor Medusa", (workspace) => {
  const [folders, names] = [new Set([workspace]), new Set()];
  for (const folder of folders) {
    const { dependencies, devDependencies, peerDependencies } = packages[folder];
    for (const name of Object.keys({ ...dependencies, ...devDependencies, ...peerDependencies })) {
      names.add(name);
      const { link, resolved } = packages[`node_modules/${name}`] ?? {};
      if (link) folders.add(resolved);
    }
  }
  expect(names).toContain("playwright-core");
  expect([...names].filter((name) => /^(next$|@medusajs)/.test(name))).toEqual([]);
});
