import { createHash, type Hash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./settings.ts";

const NOT_SOURCE =
  /^(node_modules|out|dist|e2e|test-results|next-env\.d\.ts|\.(?!env).*)$|\.(test\.tsx?|tsbuildinfo)$/;

/** Hashes contents, not times, so that switching branches and back rebuilds nothing. */
export function fingerprint(paths: readonly string[], extra = ""): string {
  const hash = createHash("sha256").update(extra);
  for (const path of paths) add(hash, path);
  return hash.digest("hex");
}

/** `path` has forward slashes everywhere, because two systems may share a database that holds the hash. */
function add(hash: Hash, path: string): void {
  const full = join(ROOT, path);
  const found = statSync(full, { throwIfNoEntry: false });
  if (found?.isFile()) hash.update(`${path}\0${found.size}\0`).update(readFileSync(full));
  if (!found?.isDirectory()) return;
  for (const name of readdirSync(full).toSorted()) if (!NOT_SOURCE.test(name)) add(hash, `${path}/${name}`);
}
