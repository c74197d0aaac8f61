import { createHash } from "node:crypto";
import { once } from "node:events";
import { rmSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";

export type Lock = { release: () => void; wasAbandoned: boolean } | { holder: string };

function socketFor(subject: string): string {
  const name = `webmcp-${createHash("sha256").update(subject).digest("hex").slice(0, 16)}`;
  return process.platform === "win32" ? `\\\\.\\pipe\\${name}` : join(tmpdir(), `${name}.sock`);
}

/** The id of the process that holds the lock, if any does. */
export const holderOf = (subject: string): Promise<string | null> =>
  text(connect(socketFor(subject))).catch(() => null);

/** A listening socket, not a file of process ids: it stops answering however its holder dies. */
export async function tryLock(subject: string): Promise<Lock> {
  const path = socketFor(subject);

  for (let wasAbandoned = false; ; wasAbandoned = true) {
    const server = createServer((socket) => socket.end(String(process.pid))).unref();
    try {
      await once(server.listen(path), "listening");
      const release = (): void => {
        process.off("exit", release);
        server.close();
      };
      process.once("exit", release);
      return { release, wasAbandoned };
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "EADDRINUSE") throw error;
    }
    const holder = await holderOf(subject);
    if (holder) return { holder };
    rmSync(path, { force: true });
  }
}

/** Waits its turn, then does the work. */
export async function withLock(
  subject: string,
  work: () => Promise<void>,
  onWait?: (holder: string) => void,
): Promise<void> {
  let lock = await tryLock(subject);
  if ("holder" in lock) onWait?.(lock.holder);
  while ("holder" in lock) lock = await sleep(500).then(() => tryLock(subject));
  await work().finally(lock.release);
}
