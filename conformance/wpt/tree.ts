// A folder of tests as URLs.
import { existsSync, readFileSync, statSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { HOST_INFO_SCRIPT } from "./host-info.ts";

export interface Tree {
  root: string;
  /** The URL path of `root`, with both slashes. */
  prefix: string;
}

/** Upstream's tests name their helpers as /webmcp/…, ours as ../resources/…, and a checkout has /common/ too. */
export function treeAround(folder: string): Tree {
  for (let root = folder; root !== path.dirname(root); root = path.dirname(root)) {
    if (existsSync(path.join(root, "common/get-host-info.sub.js"))) return { root, prefix: "/" };
  }
  const named = [folder, path.dirname(folder)].find((one) => path.basename(one) === "webmcp");
  if (named) return { root: named, prefix: "/webmcp/" };
  const isPart =
    !existsSync(path.join(folder, "resources/helpers.js")) &&
    existsSync(path.join(folder, "../resources/helpers.js"));
  return { root: isPart ? path.dirname(folder) : folder, prefix: "/" };
}

export const urlPathOf = ({ root, prefix }: Tree, file: string): string =>
  prefix + path.relative(root, file).split(path.sep).join("/");

/** Never a file outside the tree. A copy of the webmcp folder under another name is found as /webmcp/ too. */
export function fileAt({ root, prefix }: Tree, urlPath: string): string | undefined {
  return [prefix, "/webmcp/"]
    .filter((start) => urlPath.startsWith(start))
    .map((start) => path.join(root, urlPath.slice(start.length)))
    .find((file) => file.startsWith(root + path.sep) && statSync(file, { throwIfNoEntry: false })?.isFile());
}

const packaged = (name: string): string =>
  readFileSync(fileURLToPath(import.meta.resolve(`wpt-runner/${name}`)), "utf8");

/** What a WPT checkout would have, for a folder that is not in one. */
export const STAND_INS: Record<string, () => string> = {
  "/resources/testharness.js": () => packaged("testharness/testharness.js"),
  "/resources/idlharness.js": () => packaged("testharness/idlharness.js"),
  "/resources/WebIDLParser.js": () => packaged("testharness/webidl2.js"),
  "/common/gc.js": () => packaged("common/gc.js"),
  "/common/get-host-info.sub.js": () => HOST_INFO_SCRIPT,
  "/common/blank.html": () => "",
};
