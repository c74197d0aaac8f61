import { once } from "node:events";
import { readFileSync } from "node:fs";
import { connect, createServer, type AddressInfo, type Server, type Socket } from "node:net";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { execa } from "execa";
import pg from "pg";
import type { ServiceName } from "./config.ts";

interface Launched {
  argv: [string, ...string[]];
  cwd: string;
  env: Record<string, string>;
}

function launched(name: ServiceName): Launched {
  const stack = JSON.parse(readFileSync(join(process.env.WEBMCP_DATA_DIR ?? "", "stack.json"), "utf8"));
  if (!stack[name]) throw new Error(`${name} is not among the sites that this suite starts.`);
  return stack[name];
}

/** A variable that the launcher gave a service, such as DATABASE_URL. */
export function siteEnv(name: ServiceName, variable: string): string {
  const value = launched(name).env[variable];
  if (value === undefined) throw new Error(`${name} was started without ${variable}.`);
  return value;
}

/** One statement on a service's own database, so that no check depends on the code under test. */
export async function siteSql(
  name: ServiceName,
  text: string,
  ...values: unknown[]
): Promise<pg.QueryResultRow[]> {
  const client = new pg.Client(siteEnv(name, "DATABASE_URL"));
  await client.connect();
  try {
    return (await client.query(text, values)).rows;
  } finally {
    await client.end();
  }
}

/** What a service of this suite has logged so far. */
export function siteLog(name: ServiceName): string {
  return readFileSync(join(process.env.WEBMCP_DATA_DIR ?? "", "logs", `${name}.log`), "utf8");
}

async function listen(server: Server, port = 0): Promise<number> {
  await once(server.listen(port, "127.0.0.1"), "listening");
  return (server.address() as AddressInfo).port;
}

/** Any port that is free now, or `wanted`, which throws if it is taken. */
export async function freePort(wanted = 0): Promise<number> {
  const probe = createServer();
  const port = await listen(probe, wanted);
  await once(probe.close(), "close");
  return port;
}

export interface ExtraSite extends AsyncDisposable {
  url: string;
  port: number;
  /** Kills it outright, as a crash would. */
  stop: () => Promise<void>;
}

const killedOrigins = new Set<string>();

export const isOfKilledSite = (url: string): boolean => killedOrigins.has(URL.parse(url)?.origin ?? "");

/** Another process of a running site, on the same data. Pass an earlier one's port as PORT to restart it. */
export async function startSite(name: ServiceName, env: Record<string, string> = {}): Promise<ExtraSite> {
  const port = await freePort(Number(env.PORT ?? 0));

  const { argv, cwd, env: own } = launched(name);
  const child = execa(argv[0], argv.slice(1), {
    cwd,
    env: { ...own, ...env, PORT: String(port) },
    stdio: "ignore",
    reject: false,
  });
  const url = `http://localhost:${port}`;
  const stop = async (): Promise<void> => {
    killedOrigins.add(url);
    child.kill("SIGKILL");
    await child;
  };
  await expect(() => fetch(url, { method: "HEAD" })).toPass({ intervals: [100], timeout: 60_000 });
  return { url, port, stop, [Symbol.asyncDispose]: stop };
}

export interface Relay extends AsyncDisposable {
  /** The target's URL with the relay's port. */
  url: string;
  cut: () => void;
  mend: () => void;
}

/** Stands between a site and its database or backend, so that a test can take that away and bring it back. */
export async function startRelay(target: string): Promise<Relay> {
  const url = new URL(target);
  const targetPort = Number(url.port);
  const open = new Set<Socket>();
  let isCut = false;

  const server = createServer((client) => {
    if (isCut) return void client.destroy();
    const upstream = connect(targetPort, "127.0.0.1");
    for (const [from, to] of [
      [client, upstream],
      [upstream, client],
    ] as const) {
      open.add(from);
      from
        .on("error", () => to.destroy())
        .on("close", () => open.delete(from))
        .pipe(to);
    }
  });
  url.port = String(await listen(server));
  const cut = (): void => {
    isCut = true;
    for (const socket of open) socket.destroy();
  };
  return {
    url: url.href,
    cut,
    mend: () => void (isCut = false),
    async [Symbol.asyncDispose]() {
      cut();
      await once(server.close(), "close");
    },
  };
}
