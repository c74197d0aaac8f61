import { execFileSync, spawnSync } from "node:child_process";
import { hash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { thisSystem } from "../../packages/fetch-program/src/system.mjs";
import { choosePrograms, type Programs } from "./postgres-programs.ts";
import type { Command } from "./processes.ts";
import { secret } from "./secret.ts";
import { DATA_DIR, GIVEN_SERVER, ROOT, TOOLS_DIR } from "./settings.ts";

export interface OwnServer {
  user: Command["user"];
  cluster: string;
  /** Undefined until the cluster has been made. */
  dataVersion: number | undefined;
}

export type PostgresPlan = { source: "given"; url: string } | (Programs & OwnServer);

/** Which PostgreSQL a start would use. It changes nothing. */
export function planPostgres(): PostgresPlan {
  return GIVEN_SERVER ? { source: "given", url: GIVEN_SERVER } : planOwnServer();
}

export function planOwnServer(): Programs & OwnServer {
  const user = unprivilegedUser();
  const home = homeFor(user);
  const cluster = join(home, "postgres", "cluster");
  const versionFile = join(cluster, "PG_VERSION");
  const dataVersion = existsSync(versionFile) ? Number(readFileSync(versionFile, "utf8")) : undefined;
  const tools = home === DATA_DIR && canReach(user, ROOT) ? TOOLS_DIR : home;
  const programs = choosePrograms({ system: thisSystem(), env: process.env, tools, dataVersion });
  return { ...programs, user, cluster, dataVersion };
}

/** PostgreSQL refuses to run as root. */
export function unprivilegedUser(): Command["user"] {
  if (process.getuid?.() !== 0) return undefined;
  const id = (flag: string): number => Number(execFileSync("id", [flag, "nobody"], { encoding: "utf8" }));
  return { uid: id("-u"), gid: id("-g") };
}

const canReach = (user: Command["user"], folder: string): boolean =>
  !user || spawnSync("test", ["-x", folder], user).status === 0;

/** A checkout in root's home is closed to other users, so its cluster goes where they can reach it, and stays there. */
function homeFor(user: Command["user"]): string {
  if (!user || !existsSync(join(DATA_DIR, "postgres.secret"))) return DATA_DIR;
  const outside = `/var/tmp/webmcp-reference-${hash("sha256", secret("postgres")).slice(0, 16)}`;
  const hasMovedSince = existsSync(outside) && !existsSync(join(DATA_DIR, "postgres"));
  return hasMovedSince || !canReach(user, DATA_DIR) ? outside : DATA_DIR;
}
