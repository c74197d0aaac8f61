import { spawnSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";

export interface Watched {
  pid: number;
  isRunning: boolean;
  stop?: [string, ...string[]];
}

const GRACE_MS = 3000;

/** Returns false if no process of the group is left. */
function signalGroup(leader: number, signal: NodeJS.Signals | 0): boolean {
  try {
    return process.kill(-leader, signal);
  } catch {
    return false;
  }
}

/** Stops what a dead launcher left running. */
export async function stopOrphans(orphans: Watched[], platform: NodeJS.Platform): Promise<void> {
  for (const { stop } of orphans) {
    if (stop) spawnSync(stop[0], stop.slice(1), { timeout: GRACE_MS, windowsHide: true });
  }
  // Windows has no groups. It ends Node's children with Node, and may have given their ids to others since.
  if (platform === "win32") return;

  const signalAll = (signal: NodeJS.Signals | 0): boolean =>
    orphans.filter(({ pid }) => signalGroup(pid, signal)).length > 0;
  signalAll("SIGINT");
  for (let waited = 0; waited < GRACE_MS && signalAll(0); waited += 100) await sleep(100);
  signalAll("SIGKILL");
}
