import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { howToInstallNode } from "../../packages/fetch-program/src/advice.mjs";
import { fetchProgram } from "../../packages/fetch-program/src/fetch-program.mjs";
import { pinsFor } from "../../packages/fetch-program/src/pins.mjs";
import { relocate } from "../../packages/fetch-program/src/relocate.mjs";
import { describeSystem, thisSystem } from "../../packages/fetch-program/src/system.mjs";

/**
 * Medusa, vitest and msw need 22.22. Node 23 is left out because it ended before that release.
 * @param {string} version
 */
export function isRecentNode(version) {
  const [major = 0, minor = 0] = version.replace("v", "").split(".").map(Number);
  return major >= 24 || (major === 22 && minor >= 22);
}

/**
 * @param {string} folder
 * @param {NodeJS.Platform} platform
 */
export const nodeIn = (folder, platform) => join(folder, platform === "win32" ? "node.exe" : "bin/node");

/** @param {string} folder */
function worksIn(folder) {
  const { stdout } = spawnSync(nodeIn(folder, process.platform), ["--version"], { encoding: "utf8" });
  return isRecentNode(stdout ?? "");
}

/**
 * The path of a Node that is recent enough. An error's message is for the user.
 * @param {string} root
 */
export async function findOrFetchNode(root) {
  if (isRecentNode(process.version)) return process.execPath;
  const folder = join(root, ".tools", "node");
  if (worksIn(folder)) relocate(folder);
  else await fetchNode(folder, thisSystem());
  return nodeIn(folder, process.platform);
}

/**
 * @param {string} folder
 * @param {import("../../packages/fetch-program/src/system.mjs").System} system
 */
export async function fetchNode(folder, system) {
  const need = `This project needs Node 22.22 or later, not ${process.version}`;
  const pins = pinsFor("node", system);
  if (pins.length === 0) {
    throw new Error(
      `${need}, and has no build to fetch for ${describeSystem(system)}.\n${howToInstallNode(system)}`,
    );
  }
  console.error(`${need}. Fetching conda-forge's build into .tools/node, for this project only.`);
  await fetchProgram({ pins, folder, worksIn }).catch((error) => {
    throw new Error(`Could not fetch Node. ${error.message}\n${howToInstallNode(system)}`);
  });
}
