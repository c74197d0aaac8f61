// conda-forge builds in a path 255 bytes long, which some binaries keep: PostgreSQL finds its time zones by it.
// It is replaced by the real path, padded with slashes to the same length, so it can be replaced again after a move.
import { execFileSync } from "node:child_process";
import { existsSync, lstatSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const RECORD = "prefixes.json";

/**
 * @param {string} folder
 * @param {Record<string, string>} prefixes The path that each binary holds now.
 */
export function recordPrefixes(folder, prefixes) {
  const draft = join(folder, `${RECORD}.${process.pid}`);
  writeFileSync(draft, JSON.stringify(prefixes));
  renameSync(draft, join(folder, RECORD));
}

/**
 * @param {string} path
 * @param {number} bytes
 */
function padded(path, bytes) {
  const room = bytes - Buffer.byteLength(path);
  if (room < 0) throw new Error(`${path} is longer than ${bytes} bytes. Move the project to a shorter path.`);
  return path + "/".repeat(room);
}

/**
 * Apple silicon runs only signed code, and a change breaks the signature.
 * @param {string} file
 * @param {Pick<import("./system.mjs").System, "platform" | "arch">} system
 */
export function signingArguments(file, { platform, arch }) {
  return platform === "darwin" && arch === "arm64" ? ["--force", "--sign", "-", file] : undefined;
}

/**
 * Points a fetched program's binaries at `destination`. It does nothing if they point there already.
 * @param {string} folder
 * @param {string} [destination] Where the folder is about to be moved.
 * @param {Pick<import("./system.mjs").System, "platform" | "arch">} [system]
 */
export function relocate(folder, destination = folder, system = process) {
  // conda leaves binaries alone on Windows, where they find their files relative to themselves.
  if (system.platform === "win32" || !existsSync(join(folder, RECORD))) return;
  /** @type {Record<string, string>} */
  const prefixes = JSON.parse(readFileSync(join(folder, RECORD), "utf8"));
  for (const [name, old] of Object.entries(prefixes)) {
    const [file, prefix] = [join(folder, name), padded(destination, Buffer.byteLength(old))];
    const stats = prefix === old ? undefined : lstatSync(file, { throwIfNoEntry: false });
    if (!stats?.isFile()) continue;
    const bytes = readFileSync(file);
    for (let at = bytes.indexOf(old); at >= 0; at = bytes.indexOf(old, at + Buffer.byteLength(old))) {
      bytes.write(prefix, at);
    }
    // A new file, so that an interruption, a running copy and a hard link all keep a whole one.
    const draft = `${file}.${process.pid}`;
    writeFileSync(draft, bytes, { mode: stats.mode });
    const signing = signingArguments(draft, system);
    if (signing) execFileSync("/usr/bin/codesign", signing, { stdio: "pipe" });
    renameSync(draft, file);
    prefixes[name] = prefix;
    recordPrefixes(folder, prefixes);
  }
}
