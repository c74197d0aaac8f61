import { existsSync, readFileSync } from "node:fs";

/**
 * @typedef {object} System
 * @property {NodeJS.Platform} platform
 * @property {string} arch
 * @property {string} [glibc] Its version. A Linux with musl has none.
 * @property {string[]} [distributions] The Linux distribution, then those that it is like.
 */

const OLDEST_GLIBC_MINOR = 28;

/** @type {Record<string, string>} */
const CONDA_PLATFORMS = {
  "linux-x64": "linux-64",
  "linux-arm64": "linux-aarch64",
  "darwin-x64": "osx-64",
  "darwin-arm64": "osx-arm64",
  "win32-x64": "win-64",
  // Windows on Arm runs x64 programs.
  "win32-arm64": "win-64",
};

/** @returns {System} */
export function thisSystem() {
  const { platform, arch } = process;
  if (platform !== "linux") return { platform, arch };
  const { header } = /** @type {{ header: { glibcVersionRuntime?: string } }} */ (process.report.getReport());
  const release = existsSync("/etc/os-release") ? readFileSync("/etc/os-release", "utf8") : "";
  const distributions = ["ID", "ID_LIKE"].flatMap(
    (key) => new RegExp(`^${key}="?([^"\\n]*)`, "m").exec(release)?.[1]?.split(" ") ?? [],
  );
  return { platform, arch, glibc: header.glibcVersionRuntime, distributions };
}

/**
 * conda-forge's name for a system, if its builds run there.
 * @param {System} system
 */
export function condaPlatform({ platform, arch, glibc }) {
  if (platform === "linux" && Number(glibc?.split(".")[1] ?? 0) < OLDEST_GLIBC_MINOR) return undefined;
  return CONDA_PLATFORMS[`${platform}-${arch}`];
}

/** @param {System} system */
export function describeSystem({ platform, arch, glibc }) {
  if (platform === "linux") return `Linux on ${arch} with ${glibc ? `glibc ${glibc}` : "musl"}`;
  return `${platform === "darwin" ? "macOS" : platform === "win32" ? "Windows" : platform} on ${arch}`;
}
