import { createHash } from "node:crypto";
import { cpSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { CARRIER, carriedName, HIDDEN_FILES, REVISION } from "./hidden-files.mjs";

const root = fileURLToPath(new URL("../..", import.meta.url));
const GENERATED = [
  "node_modules",
  "out",
  "dist",
  "test-results",
  ".git",
  ".next",
  ".medusa",
  ".tools",
  ".data",
  CARRIER,
];

function listFiles(folder) {
  return readdirSync(join(root, folder), { withFileTypes: true })
    .filter(({ name }) => !GENERATED.includes(name) && !/^\.env|^\.npmignore$|\.tgz$/.test(name))
    .flatMap((entry) =>
      entry.isDirectory() ? listFiles(join(folder, entry.name)) : [join(folder, entry.name)],
    );
}

/** Each file of a fresh clone, mapped to where it is here: in a checkout, or in an installed package. */
function projectFiles() {
  const files = new Map(listFiles(".").map((path) => [path, join(root, path)]));
  for (const name of HIDDEN_FILES) if (!files.has(name)) files.set(name, join(root, carriedName(name)));
  const revision = join(root, carriedName(REVISION));
  if (existsSync(revision)) files.set(REVISION, revision);
  return files;
}

export const isCheckout = () => existsSync(join(root, "package-lock.json"));

export function projectDigest() {
  const hash = createHash("sha256");
  for (const [path, source] of projectFiles()) hash.update(path).update(readFileSync(source));
  return hash.digest("hex").slice(0, 16);
}

export function copyProject(destination) {
  for (const [path, source] of projectFiles()) cpSync(source, join(destination, path));
}
