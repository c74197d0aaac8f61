// The guide shows the files in `setups`, and the adapters start their servers from the same files.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { installed } from "./packages.ts";

export interface Server {
  command: string;
  args: string[];
  env?: Record<string, string>;
}

export const readSetup = (file: string): string =>
  readFileSync(join(import.meta.dirname, "../setups", file), "utf8");

/** The one server in a set-up, with a value for each placeholder among its arguments. */
export function serverIn(file: string, values: Record<string, string> = {}): Server {
  const { mcpServers }: { mcpServers: Record<string, Server> } = JSON.parse(readSetup(file));
  const [server] = Object.values(mcpServers);
  if (!server) throw new Error(`${file} names no server.`);
  return { ...server, args: server.args.map((arg) => values[arg] ?? arg) };
}

/** Runs the installed copy in place of `npx -y NAME@VERSION`, so that a test downloads nothing. */
export function withoutNpx(server: Server, dependency: string): Server {
  const { name, version, program } = installed(dependency);
  const [, wanted, ...args] = server.args;
  if (wanted !== `${name}@${version}`) {
    throw new Error(`The set-up names ${wanted}, but ${name}@${version} is installed. Make them the same.`);
  }
  return { ...server, command: process.execPath, args: [program(), ...args] };
}
