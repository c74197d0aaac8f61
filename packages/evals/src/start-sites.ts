import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { isolate, ROOT } from "@webmcp-reference/site-checks/config";
import { execa } from "execa";
import type { SiteName } from "./task.ts";

/** Past the demo's ports and those of the tests. */
const PORT_BASE = "4370";

/** Settings for someone's own sites, under which the tasks would not work. */
const FOREIGN = ["DESK_STAFF_PASSWORD", "MEDUSA_PUBLISHABLE_KEY", "WEBMCP_DISABLED"];

/** Starts the sites on seed data, in a folder of their own. `stop` is called if they end by themselves. */
export async function startSites(
  sites: SiteName[],
  signal: AbortSignal,
  stop: (reason: string) => void,
): Promise<AsyncDisposable> {
  signal.throwIfAborted();
  const portBase = process.env.WEBMCP_PORT_BASE?.trim() || PORT_BASE;
  // The data is wiped, so no setting may point this at the demo's folder or at anyone's database.
  isolate("evals");
  process.env.WEBMCP_PORT_BASE = portBase;
  process.env.WEBMCP_DATA_DIR = join(ROOT, ".data", `evals-${Number(portBase)}`);
  for (const name of FOREIGN) delete process.env[name];

  const launcher = execa(process.execPath, ["scripts/start.ts", "--fresh", ...sites], {
    cwd: ROOT,
    // With this set, the launcher also ends if this process is killed outright.
    env: { npm_lifecycle_event: "evals" },
    stdin: "ignore",
    stderr: "inherit",
    buffer: false,
    reject: false,
    // Windows has no signal that would let the launcher stop its servers itself.
    killDescendants: true,
  });
  const child = launcher.nodeChildProcess;
  const ended = once(child, "exit");
  const onExit = (): void => stop("The sites stopped. The launcher's reason is above.");
  child.on("exit", onExit);
  const running = {
    async [Symbol.asyncDispose](): Promise<void> {
      child.off("exit", onExit);
      launcher.kill("SIGINT");
      await ended;
    },
  };

  const lines = createInterface({ input: launcher.stdout, signal });
  for await (const line of lines) {
    if (line.startsWith("Ready in")) break;
    if (line) console.error(line);
  }
  launcher.stdout.resume();
  // The output closes just before the exit is reported.
  if (launcher.stdout.readableEnded) await ended;
  return running;
}
