// For maintainers: asks micromamba for the newest builds and rewrites pins.txt.
import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { NEWEST_POSTGRES } from "./advice.mjs";
import { PINS_FILE, readPins } from "./pins.mjs";

const PLATFORMS = ["linux-64", "linux-aarch64", "osx-64", "osx-arm64", "win-64"];
const OLDEST_SYSTEMS = { CONDA_OVERRIDE_GLIBC: "2.28", CONDA_OVERRIDE_OSX: "13.5", CONDA_OVERRIDE_WIN: "10" };

/** Each program's specs, best first. A cluster opens only in its own major version, so old ones stay. */
const PROGRAMS = new Map([["node", ["nodejs=24", "nodejs>=22.22,<23"]]]);
for (let major = 14; major <= NEWEST_POSTGRES; major++) {
  PROGRAMS.set(`postgresql-${major}`, [`postgresql=${major}`]);
}

/**
 * @param {string} platform
 * @param {string} spec
 */
function solve(platform, spec) {
  const options = "create --yes --dry-run --json --name pins --override-channels --channel conda-forge";
  const { error, stdout } = spawnSync("micromamba", [...options.split(" "), "--platform", platform, spec], {
    encoding: "utf8",
    env: { ...process.env, ...OLDEST_SYSTEMS },
  });
  if (error) throw new Error(`This needs micromamba on the PATH: ${error.message}`);
  /** @type {{ subdir: string, fn: string, sha256: string }[] | undefined} */
  const packages = JSON.parse(stdout).actions?.LINK;
  const unreadable = packages?.find(({ fn }) => !fn.endsWith(".conda"));
  if (unreadable) throw new Error(`${spec} needs ${unreadable.fn}, and only .conda files can be unpacked.`);
  return packages?.map(({ subdir, fn, sha256 }) => ({ path: `${subdir}/${fn}`, sha256 }));
}

const before = readPins();
/** @type {Map<string, string[]>} */
const lines = new Map();
for (const platform of PLATFORMS) {
  for (const [program, specs] of PROGRAMS) {
    const solved = specs.map((spec) => solve(platform, spec)).find(Boolean);
    // A mirror may hold only part of the channel, so what it lacks keeps its pins.
    const pins =
      solved ?? before.filter((pin) => pin.platform === platform && pin.programs.includes(program));
    console.log(
      `${platform} ${program}: ${pins.length} packages${solved ? "" : ", as the channel has no build"}`,
    );
    for (const { path, sha256 } of pins.toSorted((a, b) => a.path.localeCompare(b.path))) {
      const line = `${platform} ${sha256} ${path}`;
      lines.set(line, [...(lines.get(line) ?? []), program]);
    }
  }
}

const heading =
  "# Written by src/write-pins.mjs. Each line: platform, SHA-256, package, the programs that need it.";
const body = [...lines].map(([line, programs]) => `${line} ${programs.join(" ")}`);
writeFileSync(PINS_FILE, [heading, ...body, ""].join("\n"));
