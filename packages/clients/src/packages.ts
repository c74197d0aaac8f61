import { readFileSync } from "node:fs";
import { findPackageJSON } from "node:module";
import { dirname, join } from "node:path";

export interface Installed {
  name: string;
  version: string;
  /** The file that `npx` would run. */
  program: () => string;
}

/** `dependency` is the name in package.json, which for a second release of a package is an alias. */
export function installed(dependency: string): Installed {
  const path = findPackageJSON(dependency, import.meta.url);
  if (!path) throw new Error(`${dependency} is not installed. Run npm install.`);
  const manifest: { name: string; version: string; bin?: Record<string, string> } = JSON.parse(
    readFileSync(path, "utf8"),
  );
  const { name, version, bin = {} } = manifest;
  return {
    name,
    version,
    program() {
      const file = bin[name] ?? Object.values(bin)[0];
      if (!file) throw new Error(`${dependency} has no program.`);
      return join(dirname(path), file);
    },
  };
}
