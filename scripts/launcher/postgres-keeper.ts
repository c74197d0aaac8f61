// Stands in for the server on Windows. pg_ctl starts it and leaves, so this stays for as long as the server runs.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { isRunning } from "./parent.mjs";

const [pgCtl = "", cluster = "", ...options] = process.argv.slice(2);
const pidFile = join(cluster, "postmaster.pid");

function control(...args: string[]): boolean {
  const { error, status } = spawnSync(pgCtl, [...args, "-D", cluster], {
    stdio: "inherit",
    windowsHide: true,
  });
  if (error) throw error;
  return status === 0;
}

// A server outlives a keeper that is killed, and the next keeper takes it over.
if (!control("status") && !control("start", "-w", "-t", "170", "-o", options.join(" "))) process.exit(1);

const server = Number.parseInt(readFileSync(pidFile, "utf8"));
while (existsSync(pidFile) && isRunning(server)) await sleep(200);
// A server that stops in good order removes the file.
process.exit(existsSync(pidFile) ? 1 : 0);
