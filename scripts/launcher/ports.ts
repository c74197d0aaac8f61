import { once } from "node:events";
import { connect } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { Problem } from "./progress.ts";
import { PORT_BASE } from "./settings.ts";

async function answers(host: string, port: number): Promise<boolean> {
  const socket = connect(port, host);
  return once(socket, "connect")
    .then(
      () => true,
      () => false,
    )
    .finally(() => socket.destroy());
}

/** Both loopback addresses count, because a browser may take either for "localhost". */
export async function isTaken(port: number): Promise<boolean> {
  return (await answers("127.0.0.1", port)) || answers("::1", port);
}

export function whoListens(port: number, platform: NodeJS.Platform): string {
  if (platform === "win32") return `netstat -ano | findstr :${port}`;
  return platform === "linux" ? `ss -ltnp 'sport = :${port}'` : `lsof -i :${port}`;
}

export function howToMove(base: number, platform: NodeJS.Platform): string {
  return platform === "win32"
    ? `in PowerShell: $env:WEBMCP_PORT_BASE=${base}; npm start`
    : `with: WEBMCP_PORT_BASE=${base} npm start`;
}

export async function requireFreePort(port: number, name: string, patienceMs: number): Promise<void> {
  const deadline = Date.now() + patienceMs;
  while (await isTaken(port)) {
    if (Date.now() >= deadline) {
      throw new Problem(
        `Port ${port} is taken, and ${name} needs it. Stop the program on it (${whoListens(port, process.platform)} names it), ` +
          `or move every port ${howToMove(PORT_BASE === 5100 ? 6100 : 5100, process.platform)}`,
      );
    }
    await sleep(100);
  }
}
