// Reads a line from the launcher whenever a process starts or ends. Its input ends however the launcher dies,
// SIGKILL included, and it then stops whatever is still running.
import { createInterface } from "node:readline";
import { stopOrphans, type Watched } from "./stop-orphans.ts";

const running = new Map<number, Watched>();
for await (const line of createInterface({ input: process.stdin })) {
  const watched: Watched = JSON.parse(line);
  if (watched.isRunning) running.set(watched.pid, watched);
  else running.delete(watched.pid);
}
await stopOrphans([...running.values()], process.platform);
