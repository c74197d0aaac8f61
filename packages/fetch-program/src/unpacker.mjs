import { exec } from "node:child_process";
import { copyFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";

const ROOT = new URL("../../../", import.meta.url);

/** @param {string} path */
const readJson = (path) => JSON.parse(readFileSync(new URL(path, ROOT), "utf8"));

/** The lockfile's entries for this package's libraries. None of them has a dependency of its own. */
export function lockedLibraries() {
  const { packages } = readJson("package-lock.json");
  const workspace = "packages/fetch-program";
  /** @type {Record<string, string>} */
  const dependencies = packages[workspace].dependencies;
  /** @type {[string, { version: string }][]} */
  const entries = Object.keys(dependencies).map((name) => {
    const path = `node_modules/${name}`;
    return [path, packages[`${workspace}/${path}`] ?? packages[path]];
  });
  return { dependencies, entries };
}

/**
 * Loads unpack.mjs. Node is fetched before the project's packages are installed, so missing libraries
 * go into `scratch`, at their locked versions, and the project's node_modules is never touched.
 * @param {string} scratch
 * @param {AbortSignal} signal
 * @returns {Promise<typeof import("./unpack.mjs")>}
 */
export async function loadUnpacker(scratch, signal) {
  const { dependencies, entries } = lockedLibraries();
  const areInstalled = entries.every(([path]) => existsSync(new URL(`${path}/package.json`, ROOT)));
  // An interrupted install can leave a library without some of its files.
  const installed = areInstalled && (await import("./unpack.mjs").catch(() => undefined));
  if (installed) return installed;

  const packages = { "": { dependencies }, ...Object.fromEntries(entries) };
  mkdirSync(scratch, { recursive: true });
  writeFileSync(join(scratch, "package.json"), JSON.stringify({ dependencies }));
  writeFileSync(join(scratch, "package-lock.json"), JSON.stringify({ lockfileVersion: 3, packages }));
  copyFileSync(new URL("unpack.mjs", import.meta.url), join(scratch, "unpack.mjs"));
  // Through a shell, because npm is a batch file on Windows.
  const install = "npm ci --ignore-scripts --prefer-offline --no-audit --no-fund --loglevel=error";
  await promisify(exec)(install, { cwd: scratch, signal, windowsHide: true }).catch((error) => {
    throw new Error(
      `npm could not install the libraries that unpack it:\n${error.stderr?.trim() || error.message}`,
    );
  });
  return import(pathToFileURL(join(scratch, "unpack.mjs")).href);
}
