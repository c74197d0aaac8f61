// This runs before any package is there, so it and its imports use only Node.
import { hash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { withLock } from "../launcher/lock.ts";
import { usingAddresses } from "./addresses.ts";
import { planInstall, type Installed, type Packages, type Tree } from "./plan.ts";

const RECORD = ".installed.json";
const UNDER_WAY = ".installing";
const NPMS_RECORD = ".package-lock.json";

function readTree(folder: string): Tree {
  const read = (name: string): string =>
    existsSync(join(folder, name)) ? readFileSync(join(folder, name), "utf8") : "";
  const [record, npmsRecord] = [read(RECORD), read(NPMS_RECORD)];
  return {
    record: record ? (JSON.parse(record) as Installed) : undefined,
    isWhole: npmsRecord !== "" && !existsSync(join(folder, UNDER_WAY)),
    hasDevTools: npmsRecord.includes('"dev": true'),
  };
}

/**
 * Has `npm` add what is missing of `packages`. A failed `npm` rejects with its `exitCode`, unless it was killed.
 * Two commands that share a checkout take turns.
 */
export async function install(
  root: string,
  packages: Packages,
  npm: (args: string[]) => Promise<void>,
): Promise<void> {
  const folder = join(root, "node_modules");
  const lockfile = hash("sha256", readFileSync(join(root, "package-lock.json")));
  const wanted = { lockfile, packages };
  if (!planInstall(readTree(folder), wanted)) return;

  const carryOut = async (): Promise<void> => {
    const tree = readTree(folder);
    const needed = planInstall(tree, wanted);
    if (!needed) return;
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, UNDER_WAY), "");
    await usingAddresses(root, () => npm(needed.args)).catch((error: { exitCode?: number }) => {
      // An npm that gives up by itself, as without a network, puts the tree back as it was.
      if (tree.isWhole && error.exitCode !== undefined && error.exitCode < 128)
        rmSync(join(folder, UNDER_WAY));
      throw error;
    });
    writeFileSync(join(folder, RECORD), JSON.stringify(needed.result));
    rmSync(join(folder, UNDER_WAY), { force: true });
  };
  await withLock(folder, carryOut, (holder) =>
    console.error(`Waiting for another install here (process ${holder}).`),
  );
}
