import { once } from "node:events";
import { createServer } from "node:net";
import { holderOf } from "../launcher/lock.ts";
import { howToMove, isTaken, whoListens } from "../launcher/ports.ts";
import { DATA_DIR, GIVEN_SERVER, PORT_BASE, POSTGRES_PORT } from "../launcher/settings.ts";
import type { Service } from "../sites/service.ts";
import { fine, stop, type Finding } from "./finding.ts";

export interface Obstacle {
  name: string;
  port: number;
  /** Windows sets ranges of ports aside for Hyper-V and WSL, and nothing listens on those. */
  isReserved: boolean;
}

/** The error's code, if a server could not listen there. */
async function refusalAt(port: number): Promise<string | undefined> {
  const server = createServer();
  try {
    await once(server.listen(port, "127.0.0.1"), "listening");
    await once(server.close(), "close");
    return undefined;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code;
  }
}

async function freeBase(offsets: number[]): Promise<number | undefined> {
  for (let base = 5100; base < 20_000; base += 1000) {
    const refusals = await Promise.all(offsets.map((offset) => refusalAt(base + offset)));
    if (base !== PORT_BASE && !refusals.some(Boolean)) return base;
  }
  return undefined;
}

export function portAdvice(
  obstacles: Obstacle[],
  base: number | undefined,
  platform: NodeJS.Platform,
): string[] {
  const lines = obstacles.map(({ name, port, isReserved }) => {
    if (!isReserved)
      return `${port}, for ${name}, is taken. Stop the program that this names: ${whoListens(port, platform)}`;
    const list = platform === "win32" ? " See: netsh interface ipv4 show excludedportrange protocol=tcp" : "";
    return `${port}, for ${name}, is reserved by the system.${list}`;
  });
  if (!base) return lines;
  return [...lines, `Or move every port ${howToMove(base, platform)}`];
}

export async function checkPorts(services: Service[], platform: NodeJS.Platform): Promise<Finding> {
  const holder = await holderOf(DATA_DIR);
  if (holder) {
    return fine(
      "Ports",
      `The sites are running from this folder (process ${holder}). Ctrl-C there stops them.`,
    );
  }
  const wanted = services.map(({ name, portOffset }) => ({ name, port: PORT_BASE + portOffset }));
  if (!GIVEN_SERVER && services.some(({ database }) => database)) {
    wanted.push({ name: "PostgreSQL", port: POSTGRES_PORT });
  }
  wanted.sort((one, other) => one.port - other.port);

  const obstacles: Obstacle[] = [];
  for (const { name, port } of wanted) {
    const refusal = (await isTaken(port)) ? "EADDRINUSE" : await refusalAt(port);
    if (refusal) obstacles.push({ name, port, isReserved: refusal === "EACCES" });
  }
  if (obstacles.length === 0) return fine("Ports", `Free: ${wanted.map(({ port }) => port).join(", ")}`);
  const base = await freeBase(wanted.map(({ port }) => port - PORT_BASE));
  return stop("Ports", ...portAdvice(obstacles, base, platform));
}
