import { spawnSync } from "node:child_process";
import { rmSync } from "node:fs";
import { join } from "node:path";

/** Medusa, vitest and msw need 22.22. Node 23 is left out because it ended before that release. */
export function isRecentNode(version) {
  const [major, minor] = version.replace("v", "").split(".").map(Number);
  return major >= 24 || (major === 22 && minor >= 22);
}

export async function findOrFetchNode(root) {
  if (isRecentNode(process.version)) return process.execPath;

  const folder = join(root, ".tools", "node");
  const platform = process.platform === "win32" ? "win" : process.platform;
  const isAppleSilicon = platform === "darwin" && process.arch === "arm64";
  const npmPackage = `node-${isAppleSilicon ? "bin-" : ""}${platform}-${process.arch}`;
  const working = () =>
    [join(folder, "bin", "node"), join(folder, "node_modules", npmPackage, "bin", "node")].find((path) =>
      isRecentNode(spawnSync(path, ["--version"], { encoding: "utf8" }).stdout ?? ""),
    );

  const fetched = working();
  if (fetched) return fetched;

  console.error(
    `Node ${process.version} is older than 22.22, so a newer one is going into .tools/node for this project only.`,
  );
  for (const [program, ...args] of [
    ["micromamba", "create", "-y", "-q", "-p", folder, "-c", "conda-forge", "nodejs=24"],
    ["npm", "install", "--prefix", folder, "--no-save", "--ignore-scripts", `${npmPackage}@22.23.3`],
  ]) {
    rmSync(folder, { recursive: true, force: true });
    if (
      spawnSync(program, args, { cwd: root, stdio: ["ignore", 2, 2], shell: process.platform === "win32" })
        .status === 0 &&
      working()
    )
      return working();
  }
  throw new Error("Could not fetch a newer Node. Check the network, or install Node 24 and run this again.");
}
