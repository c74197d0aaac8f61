import { once } from "node:events";
import { connect } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { Problem } from "./progress.ts";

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

export async function requireFreePort(port: number, name: string, patienceMs: number): Promise<void> {
  const deadline = Date.now() + patienceMs;
  while (await isTaken(port)) {
    if (Date.now() >= deadline) {
      throw new Problem(
        `Port ${port} is taken, and ${name} needs it. Stop the program on it (lsof -i :${port} names it), ` +
          "or move every port with WEBMCP_PORT_BASE=5100.",
      );
    }
    await sleep(100);
  }
}
