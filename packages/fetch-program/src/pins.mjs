import { readFileSync } from "node:fs";
import { condaPlatform } from "./system.mjs";

/**
 * @typedef {object} Pin
 * @property {string} path The package's path in the channel.
 * @property {string} sha256
 */

export const PINS_FILE = new URL("../pins.txt", import.meta.url);

/** @returns {(Pin & { platform: string, programs: string[] })[]} */
export function readPins() {
  return readFileSync(PINS_FILE, "utf8")
    .split("\n")
    .filter((line) => /^\w/.test(line))
    .map((line) => {
      const [platform = "", sha256 = "", path = "", ...programs] = line.trim().split(/\s+/);
      return { platform, sha256, path, programs };
    });
}

/**
 * The packages that make up a program, or none if no build of it is pinned for the system.
 * @param {string} program `node`, or `postgresql-` and a major version.
 * @param {import("./system.mjs").System} system
 * @returns {Pin[]}
 */
export function pinsFor(program, system) {
  const wanted = condaPlatform(system);
  return readPins().filter(({ platform, programs }) => platform === wanted && programs.includes(program));
}
