// The lockfile names no registry, so npm would ask for each package's whole history to learn where its file is.
// For the length of an install, a copy with the addresses lies beside it, under a name that npm prefers.
import { execSync } from "node:child_process";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

interface Lockfile {
  packages: Record<string, { name?: string; version?: string; integrity?: string; resolved?: string }>;
}

const COPY = "npm-shrinkwrap.json";

export function withAddresses(lockfile: Lockfile, registry: string): Lockfile {
  const entries = Object.entries(lockfile.packages).map(([path, entry]) => {
    if (entry.resolved || !entry.integrity) return [path, entry];
    const name = entry.name ?? path.split("node_modules/").at(-1) ?? "";
    const file = `${name}/-/${name.split("/").at(-1)}-${entry.version}.tgz`;
    return [path, { ...entry, resolved: `${registry.replace(/\/$/, "")}/${file}` }];
  });
  return { ...lockfile, packages: Object.fromEntries(entries) };
}

/** Halves an install's requests. npm still checks each file against the lockfile's checksum. */
export async function usingAddresses(root: string, work: () => Promise<void>): Promise<void> {
  const registry = execSync("npm config get registry --loglevel=error", {
    cwd: root,
    encoding: "utf8",
  }).trim();
  const lockfile: Lockfile = JSON.parse(readFileSync(join(root, "package-lock.json"), "utf8"));
  const remove = (): void => rmSync(join(root, COPY), { force: true });
  process.once("exit", remove);
  try {
    writeFileSync(join(root, COPY), JSON.stringify(withAddresses(lockfile, registry)), { mode: 0o600 });
    await work();
  } finally {
    process.off("exit", remove);
    remove();
  }
}
