import { spawnSync } from "node:child_process";
import { existsSync, globSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { howToInstallPostgres, NEWEST_POSTGRES } from "../../packages/fetch-program/src/advice.mjs";
import { pinsFor, type Pin } from "../../packages/fetch-program/src/pins.mjs";
import { describeSystem, type System } from "../../packages/fetch-program/src/system.mjs";

export const OLDEST_POSTGRES = 14;

/** `folder` holds `initdb` and `postgres`. `prefix` is the whole of a fetched build. */
export type Programs =
  | { source: "installed"; major: number; folder: string }
  | { source: "fetched"; major: number; folder: string; prefix: string }
  | { source: "to fetch"; major: number; folder: string; prefix: string; pins: Pin[] }
  | { source: "missing"; problem: string };

export interface Search {
  system: System;
  env: NodeJS.ProcessEnv;
  /** Where fetched builds are kept. */
  tools: string;
  /** The version that made the existing data, which opens in no other. */
  dataVersion?: number;
  /** The file system's root. */
  root?: string;
}

export const programIn = (folder: string, name: string, platform: NodeJS.Platform): string =>
  join(folder, platform === "win32" ? `${name}.exe` : name);

/** Zero if the folder holds no server that runs. */
export function majorVersionIn(folder: string, platform: NodeJS.Platform): number {
  if (!existsSync(programIn(folder, "initdb", platform))) return 0;
  const { stdout } = spawnSync(programIn(folder, "postgres", platform), ["--version"], {
    encoding: "utf8",
    windowsHide: true,
  });
  return Number(/\d+/.exec(stdout ?? "")?.[0] ?? 0);
}

/**
 * Where installers put PostgreSQL without adding it to the PATH: a folder, a pattern within it, and the way from a match
 * to the programs. That is apart because a glob does not enter a link, which is what Homebrew's folders are.
 */
function usualPlaces({ system, env, root = "/" }: Search): [string | undefined, string, string][] {
  if (system.platform === "win32") {
    return [
      [env.ProgramW6432 ?? env.ProgramFiles, "PostgreSQL/*", "bin"],
      [env.USERPROFILE, "scoop/apps/postgresql*", "current/bin"],
    ];
  }
  if (system.platform === "darwin") {
    return [
      [root, "{opt/homebrew,usr/local}/opt/postgresql*", "bin"],
      [root, "Applications/Postgres.app/Contents/Versions/*", "bin"],
      [root, "Library/PostgreSQL/*", "bin"],
      [root, "opt/local/lib/postgresql*", "bin"],
    ];
  }
  return [
    [root, "usr/lib/{postgresql/*,postgresql[0-9]*}", "bin"],
    [root, "usr/{pgsql-*,local/pgsql}", "bin"],
    [root, "usr/libexec/postgresql*", "."],
    [root, "home/linuxbrew/.linuxbrew/opt/postgresql*", "bin"],
  ];
}

/** The PATH's folders, then each usual place's, newest first. */
function installedFolders(search: Search): string[] {
  const newestFirst = (a: string, b: string): number => b.localeCompare(a, "en", { numeric: true });
  const usual = usualPlaces(search).flatMap(([cwd, pattern, programs]) =>
    cwd
      ? globSync(pattern, { cwd })
          .toSorted(newestFirst)
          .map((folder) => join(cwd, folder, programs))
      : [],
  );
  return [...(search.env.PATH ?? "").split(delimiter).filter(Boolean), ...usual].map((path) => resolve(path));
}

/** An installed PostgreSQL, else conda-forge's build. It changes nothing. */
export function choosePrograms(search: Search): Programs {
  const { system, env, tools, dataVersion } = search;
  const suitable = (folder: string): number | undefined => {
    const major = majorVersionIn(folder, system.platform);
    return (dataVersion ? major === dataVersion : major >= OLDEST_POSTGRES) ? major : undefined;
  };
  const wanted = dataVersion
    ? `PostgreSQL ${dataVersion}, the only version that opens the stored data`
    : `PostgreSQL ${OLDEST_POSTGRES} or later`;

  const setting = env.WEBMCP_POSTGRES?.trim();
  if (setting !== "conda-forge") {
    for (const folder of setting ? [resolve(setting), resolve(setting, "bin")] : installedFolders(search)) {
      const major = suitable(folder);
      if (major) return { source: "installed", major, folder };
    }
    if (setting) {
      const problem = `WEBMCP_POSTGRES (${setting}) is not a folder that holds ${wanted}. Correct it, set it to conda-forge, or unset it.`;
      return { source: "missing", problem };
    }
  }

  const major = dataVersion ?? NEWEST_POSTGRES;
  const prefix = join(tools, `postgres-${major}`);
  const binIn = (path: string): string => join(path, system.platform === "win32" ? "Library/bin" : "bin");
  // The second is where an earlier version put it, and that may be the only one here that opens the data.
  for (const fetched of [prefix, join(tools, "postgres-programs")]) {
    const found = suitable(binIn(fetched));
    if (found) return { source: "fetched", major: found, folder: binIn(fetched), prefix: fetched };
  }

  const pins = pinsFor(`postgresql-${major}`, system);
  if (pins.length > 0) return { source: "to fetch", major, folder: binIn(prefix), prefix, pins };
  const cause = `This needs ${wanted}. None was found, and there is no build to fetch for ${describeSystem(system)}.`;
  return { source: "missing", problem: `${cause}\n${howToInstallPostgres(system, dataVersion)}` };
}
