import { join } from "node:path";
import { programIn } from "./postgres-programs.ts";
import type { Command } from "./processes.ts";

/** Without a valid locale, macOS starts a thread in the server, which then refuses to go on. */
const ENV = { LC_ALL: "C" };

const SETTINGS = [
  "listen_addresses=127.0.0.1",
  "unix_socket_directories=",
  // By default a failed statement is logged with its text and with the row that it was about.
  "log_min_error_statement=panic",
  "log_error_verbosity=terse",
];

interface Server {
  platform: NodeJS.Platform;
  /** The folder of PostgreSQL's programs. */
  folder: string;
  cluster: string;
}

export function initCommand({ platform, folder, cluster }: Server, passwordFile: string): Command {
  const options = ["-U", "postgres", "-A", "scram-sha-256", "-E", "UTF8", "--locale=C"];
  return {
    argv: [programIn(folder, "initdb", platform), "-D", cluster, "--pwfile", passwordFile, ...options],
    env: ENV,
  };
}

export function serverCommand({ platform, folder, cluster }: Server, port: number): Command {
  const options = ["-p", String(port), ...SETTINGS.flatMap((setting) => ["-c", setting])];
  if (platform !== "win32") {
    return {
      argv: [programIn(folder, "postgres", platform), "-D", cluster, ...options],
      cwd: cluster,
      env: ENV,
    };
  }
  // postgres.exe refuses an administrator's rights, which pg_ctl drops, and only pg_ctl can ask it to stop.
  const pgCtl = programIn(folder, "pg_ctl", platform);
  return {
    argv: [process.execPath, join(import.meta.dirname, "postgres-keeper.ts"), pgCtl, cluster, ...options],
    stop: [pgCtl, "stop", "-D", cluster, "-m", "fast"],
    cwd: cluster,
    env: ENV,
  };
}

/**
 * The lines to add to postgresql.conf so that any build accepts it. initdb wrote the machine's time zone, which
 * another build may not know, and its kind of shared memory. A bad value stops the server even when the command
 * line overrides it, but not when a later line does.
 */
export function portableSettings(conf: string, platform: NodeJS.Platform): string {
  const valueOf = (name: string): string | undefined =>
    [...conf.matchAll(new RegExp(`^${name}\\s*=\\s*'?([^'\\s#]+)`, "gm"))].at(-1)?.[1];
  // GMT is the one zone that is built in. The sites name a zone wherever it matters.
  const lines = ["timezone", "log_timezone"]
    .filter((name) => (valueOf(name) ?? "GMT") !== "GMT")
    .map((name) => `${name} = 'GMT'`);
  const [native, foreign] = platform === "win32" ? ["windows", ["posix", "sysv"]] : ["posix", ["windows"]];
  if (foreign.includes(valueOf("dynamic_shared_memory_type") ?? "")) {
    lines.push(`dynamic_shared_memory_type = ${native}`);
  }
  return lines.map((line) => `\n${line}\n`).join("");
}
